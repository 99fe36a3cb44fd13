"""The whole build, top to bottom."""

import shutil
from pathlib import Path
from typing import NamedTuple

from assets.bakery.store import files_under
from web.bundler import debian, sources
from web.bundler.baking import bake
from web.bundler.cache import exclusive, key_of, key_of_files
from web.bundler.own_page import pack_with_runtime
from web.bundler.paths import BUILD, PAGE, ROOT, SITE, WEB
from web.bundler.pins import PYGBAG_CDN, PYODIDE_CDN
from web.bundler.pygame_compiled import compiled_pygame
from web.bundler.pygame_prebuilt import prebuilt_pygame
from web.bundler.reporting import step
from web.bundler.runtime import runtime
from web.bundler.staging import Staging
from web.bundler.stock_page import pack_for_stock_runtime

STAMP = BUILD / "site.stamp"


class Options(NamedTuple):
    """Where the runtime comes from."""

    stock_runtime: bool = False
    prebuilt: bool = False
    mirror: str | None = None

    @property
    def cdn(self) -> str:
        usual = PYGBAG_CDN if self.stock_runtime else PYODIDE_CDN
        return (self.mirror or usual).rstrip("/") + "/"

    @property
    def compiles_pygame(self) -> bool:
        return debian.is_debian_12() and not self.prebuilt and not self.stock_runtime

    def as_arguments(self) -> list[str]:
        runtime = "pygbag" if self.stock_runtime else "pyodide"
        return ["--runtime", runtime, "--cdn", self.cdn, *(["--prebuilt"] if self.prebuilt else [])]


def build_site(options: Options) -> None:
    """Writes `build/web`, unless it is up to date. A failed build leaves the last good one."""
    with exclusive(BUILD / "site.lock"):
        shipped_runtime = None if options.stock_runtime else runtime(pygame_for(options))
        bake()
        stamp = key_of(str(shipped_runtime or options.cdn), key_of_files(_inputs(), ROOT))
        if (SITE / "index.html").is_file() and STAMP.is_file() and STAMP.read_text() == stamp:
            return

        scratch = BUILD / "staging"
        shutil.rmtree(scratch, ignore_errors=True)
        with step("Packing the game"):
            staging = Staging(scratch)
            if shipped_runtime:
                packed = pack_with_runtime(staging, shipped_runtime)
            else:
                packed = pack_for_stock_runtime(staging, options.cdn)

        STAMP.unlink(missing_ok=True)
        shutil.rmtree(SITE, ignore_errors=True)
        packed.rename(SITE)
        STAMP.write_text(stamp)
        shutil.rmtree(scratch)


def pygame_for(options: Options) -> Path:
    if options.compiles_pygame:
        return compiled_pygame()
    return prebuilt_pygame(sources.pyodide() / "pyodide-lock.json", options.cdn)


def _inputs() -> list[Path]:
    folders = (ROOT / "game", PAGE, Path(__file__).parent)
    return [
        ROOT / "main.py",
        WEB / "package-lock.json",
        *(file for folder in folders for file in files_under(folder)),
    ]
