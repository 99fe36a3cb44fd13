"""Packs the game for our own page, with the runtime shipped beside it."""

import html
import json
from pathlib import Path

from assets.bakery.packs import BAKED
from assets.bakery.store import files_under
from game.arcade.catalogue import SHARED_PACK
from web.bundler import scripts, sources
from web.bundler.bundles import precompile
from web.bundler.cache import key_of_files
from web.bundler.paths import PAGE
from web.bundler.staging import APP_NAME, Staging

_SPLASH_FONT = (BAKED / SHARED_PACK / "display.ttf", BAKED / SHARED_PACK / "display.licence.txt")
_RUNTIME_FILES = {
    "loader": "pyodide.js",
    "glue": "pyodide.asm.js",
    "interpreter": "pyodide.asm.wasm",
    "library": "library.bundle",
    "pygame": "pygame.bundle",
}


def pack_with_runtime(staging: Staging, runtime: Path) -> Path:
    precompile("game", staging.app)
    apk_version = key_of_files(files_under(staging.app), staging.app)
    folder = staging.add_folder("runtime", files_under(runtime))
    picture = BAKED / staging.edition.front_pack / "page/splash.png"
    splash = staging.add_folder("splash", [*_SPLASH_FONT, picture])
    manifest: dict[str, object] = {
        **{role: staging.download(f"{folder}/{file}") for role, file in _RUNTIME_FILES.items()},
        **staging.add_packs(),
        "lock": json.loads((sources.pyodide() / "pyodide-lock.json").read_bytes())
        | {"packages": {}},
    }

    site = staging.pack((PAGE / "index.tmpl").read_text(encoding="utf-8"))
    (site / f"{APP_NAME}.tar.gz").unlink()  # pygbag's twin of the .apk, for its stock page.
    manifest["game"] = {
        "url": f"{APP_NAME}.apk?v={apk_version}",
        "bytes": (site / f"{APP_NAME}.apk").stat().st_size,
    }
    _fill_in(
        site / "index.html",
        style=(PAGE / "style.css").read_text(encoding="utf-8"),
        first_script=(PAGE / "first.js").read_text(encoding="utf-8"),
        boot_script=scripts.joined("boot.js"),
        manifest=json.dumps(manifest),
        splash=splash,
        description=html.escape(staging.edition.description),
        offline="",
    )
    return site


def _fill_in(page: Path, **values: str) -> None:
    """Fills the blanks that are ours, after pygbag has filled its own."""
    text = page.read_text(encoding="utf-8")
    for name, value in values.items():
        text = text.replace(f"[[{name}]]", value)
    page.write_text(text, encoding="utf-8")
