"""Brings `dist/` up to date."""

import shutil
from pathlib import Path

from assets.bakery.store import files_under
from web.bundler.bundles import deflated_zip
from web.bundler.cache import exclusive, key_of, key_of_files
from web.bundler.editions import EDITIONS, Edition
from web.bundler.options import Options, runtime_for
from web.bundler.own_page import Runtime, pack_with_runtime
from web.bundler.paths import BUILD, DIST, ROOT
from web.bundler.reporting import step
from web.bundler.site import SITE_LOCK
from web.bundler.staging import Staging, key_of_inputs
from web.release.covers import cover
from web.release.itch import check_for_itch

STAMP = BUILD / "dist.stamp"


def zip_of(edition: Edition) -> Path:
    return DIST / f"{edition.name}.zip"


def cover_of(edition: Edition) -> Path:
    return DIST / f"{edition.name}-cover.png"


def build_zips(options: Options) -> None:
    """The assets must be baked. A failed build leaves every file of the last good one."""
    with exclusive(SITE_LOCK):
        runtime = runtime_for(options)
        recipe = key_of_files(files_under(Path(__file__).parent), ROOT)
        inputs = key_of(runtime.folder.name, key_of_inputs(), recipe)
        if STAMP.is_file() and STAMP.read_text() == _stamp(inputs):
            return

        made = {}
        for edition in EDITIONS:
            with step(f"Zipping {edition.title}"):
                picture = made[cover_of(edition)] = cover(edition)
                made[zip_of(edition)] = _zipped(edition, runtime, picture)
        DIST.mkdir(exist_ok=True)
        for file, content in made.items():
            draft = file.with_name(".draft")
            draft.write_bytes(content)
            draft.replace(file)
        STAMP.write_text(_stamp(inputs))


def _stamp(inputs: str) -> str:
    """Covers the outputs too, so that one that was deleted or changed is made again."""
    outputs = (name(edition) for edition in EDITIONS for name in (zip_of, cover_of))
    return key_of(inputs, key_of_files(filter(Path.is_file, outputs), DIST))


def _zipped(edition: Edition, runtime: Runtime, picture: bytes) -> bytes:
    scratch = BUILD / "staging"
    shutil.rmtree(scratch, ignore_errors=True)
    site = pack_with_runtime(Staging(scratch, edition), runtime)
    files = {file.relative_to(site).as_posix(): file.read_bytes() for file in files_under(site)}
    files["cover.png"] = picture
    shutil.rmtree(scratch)
    check_for_itch(zip_of(edition).name, {name: len(content) for name, content in files.items()})
    return deflated_zip(files)
