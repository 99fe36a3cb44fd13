"""Packs the game for our own page, with the runtime shipped beside it."""

import json
from pathlib import Path

from assets.bakery.packs import BAKED
from game.arcade.catalogue import FRONT_PAGE
from web.bundler import sources
from web.bundler.bundles import compile_tree
from web.bundler.cache import files_under, key_of_files
from web.bundler.paths import PAGE, ROOT
from web.bundler.staging import APP_NAME, Download, Staging, copy_files, game_sources

MODULES = PAGE / "modules"
_SPLASH = (
    "arcade/display.ttf",
    "arcade/display.licence.txt",
    f"{FRONT_PAGE.package}/page/splash.png",
)


def pack_with_runtime(staging: Staging, runtime: Path) -> Path:
    runtime_folder = staging.add_folder("runtime", files_under(runtime), runtime)
    modules = [file for file in files_under(MODULES) if file.suffix == ".js"]
    modules_folder = staging.add_folder("page", modules, MODULES)
    splash_folder = staging.add_folder("splash", [BAKED / name for name in _SPLASH], BAKED)
    packs = staging.add_packs()
    files = {
        "interpreter": staging.download(f"{runtime_folder}/pyodide.asm.wasm"),
        "library": staging.download(f"{runtime_folder}/library.bundle"),
        "pygame": staging.download(f"{runtime_folder}/pygame.bundle"),
        "bytecode": _add_bytecode(staging),
    }
    scripts = {
        "loader": staging.download(f"{runtime_folder}/pyodide.js"),
        "glue": staging.download(f"{runtime_folder}/pyodide.asm.js"),
    }

    site = staging.pack((PAGE / "index.tmpl").read_text(encoding="utf-8"))
    (site / f"{APP_NAME}.tar.gz").unlink()  # pygbag's twin of the .apk, for its stock page.
    files["game"] = {
        "url": f"{APP_NAME}.apk?v={key_of_files(game_sources(), ROOT)}",
        "bytes": (site / f"{APP_NAME}.apk").stat().st_size,
    }

    # Named in the page's head, everything downloads at once instead of one thing finding the next.
    fetched = [file["url"] for file in (*files.values(), packs[FRONT_PAGE.package])]
    imported = [f"{modules_folder}/{file.name}" for file in modules if file.stem != "guest"]
    imported += [script["url"] for script in scripts.values()]
    preloads = [f'<link rel="modulepreload" href="{url}">' for url in imported]
    preloads += [f'<link rel="preload" as="fetch" crossorigin href="{url}">' for url in fetched]
    lock = json.loads((sources.pyodide() / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    manifest = {**files, **scripts, "packs": packs, "firstPack": FRONT_PAGE.package, "lock": lock}
    _fill_in(
        site / "index.html",
        style=(PAGE / "style.css").read_text(encoding="utf-8"),
        first_script=(PAGE / "first.js").read_text(encoding="utf-8"),
        preloads="\n".join(preloads),
        manifest=json.dumps(manifest),
        modules=modules_folder,
        splash=splash_folder,
    )
    return site


def _add_bytecode(staging: Staging) -> Download:
    """It travels beside the `.apk`, because pygbag will not pack a `.pyc`."""
    tree = staging.scratch / "compiled"
    copy_files(game_sources(), ROOT, tree)
    compile_tree(tree, "", keep_sources=True)
    return staging.add_bundle("bytecode", tree.rglob("*.pyc"), tree)


def _fill_in(page: Path, **values: str) -> None:
    """Fills the blanks that are ours, after pygbag has filled its own."""
    text = page.read_text(encoding="utf-8")
    for name, value in values.items():
        text = text.replace(f"[[{name}]]", value)
    page.write_text(text, encoding="utf-8")
