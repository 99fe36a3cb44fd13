"""Packs the game for our own page, with the runtime shipped beside it."""

import base64
import html
import json
import shutil
import zipfile
from pathlib import Path
from typing import NamedTuple

from assets.bakery.store import files_under
from game.arcade.catalogue import SHARED_PACK
from web.bundler import offline, scripts, sources
from web.bundler.bundles import deflated_zip, precompile
from web.bundler.cache import key_of, key_of_files
from web.bundler.licences import LICENCES, site_licences
from web.bundler.paths import BAKED, PAGE
from web.bundler.staging import APP_NAME, Download, Staging

_SPLASH_FONT = (BAKED / SHARED_PACK / "display.ttf", BAKED / SHARED_PACK / "display.licence.txt")
_RUNTIME_FILES = {
    "loader": "pyodide.js",
    "glue": "pyodide.asm.js",
    "interpreter": "pyodide.asm.wasm",
    "library": "library.bundle",
    "pygame": "pygame.bundle",
}
_BYTECODE = "modules.marshal"


class Runtime(NamedTuple):
    """Pyodide and pygame-ce, ready to ship."""

    folder: Path
    licences: str


def pack_with_runtime(staging: Staging, runtime: Runtime) -> Path:
    edition = staging.edition
    _add_bytecode(staging, runtime)
    folder = staging.add_folder("runtime", files_under(runtime.folder))
    picture = BAKED / edition.front_pack / "page/splash.png"
    splash = staging.add_folder("splash", [*_SPLASH_FONT, picture])
    icons = offline.add_icons(staging)
    (staging.static / LICENCES).write_bytes(site_licences(edition, runtime.licences))
    manifest: dict[str, object] = {
        **{role: staging.download(f"{folder}/{file}") for role, file in _RUNTIME_FILES.items()},
        **staging.add_packs(),
        "lock": json.loads((sources.pyodide() / "pyodide-lock.json").read_bytes())
        | {"packages": {}},
    }

    site = staging.pack((PAGE / "index.tmpl").read_text(encoding="utf-8"))
    (site / f"{APP_NAME}.tar.gz").unlink()  # pygbag's twin of the .apk, for its stock page.
    manifest["game"] = _name_by_content(site / f"{APP_NAME}.apk")
    _fill_in(
        site / "index.html",
        style=(PAGE / "style.css").read_text(encoding="utf-8"),
        first_script=(PAGE / "first.js").read_text(encoding="utf-8"),
        boot_script=scripts.joined("boot.js"),
        manifest=json.dumps(manifest),
        splash=splash,
        icon=base64.b64encode((site / "favicon.png").read_bytes()).decode(),
        description=html.escape(edition.description),
        offline=offline.make_installable(site, edition, icons),
    )
    return site


def _add_bytecode(staging: Staging, runtime: Runtime) -> None:
    """Compiling is most of packing, so the last result is kept for the next edition or reload."""
    key = key_of(runtime.folder.name, key_of_files(files_under(staging.app), staging.app))
    kept = staging.scratch.parent / "bytecode" / key
    if not kept.is_file():
        precompile("game", staging.app)
        shutil.rmtree(kept.parent, ignore_errors=True)
        kept.parent.mkdir()
        (staging.app / _BYTECODE).rename(kept)
    shutil.copyfile(kept, staging.app / _BYTECODE)


def _name_by_content(apk: Path) -> Download:
    """Zips it again first, because pygbag's dates and order differ from one build to the next."""
    with zipfile.ZipFile(apk) as packed:
        content = deflated_zip({name: packed.read(name) for name in packed.namelist()})
    apk.unlink()
    folder = apk.with_name(f"game-{key_of(content)}")
    folder.mkdir()
    (folder / apk.name).write_bytes(content)
    return {"url": f"{folder.name}/{apk.name}", "bytes": len(content)}


def _fill_in(page: Path, **values: str) -> None:
    """Fills the blanks that are ours, after pygbag has filled its own."""
    text = page.read_text(encoding="utf-8")
    for name, value in values.items():
        text = text.replace(f"[[{name}]]", value)
    page.write_text(text, encoding="utf-8", newline="\n")
