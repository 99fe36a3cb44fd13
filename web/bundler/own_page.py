"""Packs the game for our own page, with the runtime shipped beside it."""

import base64
import html
import json
import zipfile
from pathlib import Path
from typing import NamedTuple

from assets.bakery.store import files_under
from game.arcade.catalogue import SHARED_PACK
from web.bundler import bytecode, offline, scripts, sources
from web.bundler.bundles import deflated_zip
from web.bundler.cache import key_of
from web.bundler.licences import LICENCES, site_licences
from web.bundler.paths import BAKED, GAME, PAGE
from web.bundler.staging import APP_NAME, Download, Staging, copy_files, game_sources

_SPLASH_FONT = (BAKED / SHARED_PACK / "display.ttf", BAKED / SHARED_PACK / "display.licence.txt")
_RUNTIME_FILES = {
    "loader": "pyodide.js",
    "glue": "pyodide.asm.js",
    "interpreter": "pyodide.asm.wasm",
    "library": "library.bundle",
    "pygame": "pygame.bundle",
}


class Runtime(NamedTuple):
    """Pyodide and pygame-ce, ready to ship."""

    folder: Path
    licences: str


def pack_with_runtime(staging: Staging, runtime: Runtime) -> Path:
    edition = staging.edition
    code_of_packs = _add_code(staging, runtime)
    folder = staging.add_folder("runtime", files_under(runtime.folder))
    picture = BAKED / edition.front_pack / "page/splash.png"
    splash = staging.add_folder("splash", [*_SPLASH_FONT, picture])
    icons = offline.add_icons(staging)
    (staging.static / LICENCES).write_bytes(site_licences(edition, runtime.licences))
    manifest: dict[str, object] = {
        **{role: staging.download(f"{folder}/{file}") for role, file in _RUNTIME_FILES.items()},
        **staging.add_packs(code_of_packs),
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


def _add_code(staging: Staging, runtime: Runtime) -> dict[str, list[Path]]:
    """Puts the first part in the `.apk`, and gives the files that each game's pack must carry."""
    compiled = bytecode.compiled(staging.scratch.parent / "bytecode", runtime.folder.name)
    copy_files(files_under(compiled / bytecode.FIRST), compiled / bytecode.FIRST, staging.app)
    copy_files((file for file in game_sources() if file.suffix != ".py"), GAME.parent, staging.app)
    return {game.package: files_under(compiled / game.package) for game in staging.edition.games}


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
