"""Divides the Python between the first download and the games' packs, and compiles each part."""

import ast
import shutil
import traceback
from collections.abc import Iterator
from pathlib import Path

from game.arcade.catalogue import GAMES, Listing
from web.bundler.bundles import precompile
from web.bundler.cache import key_of, key_of_files
from web.bundler.paths import GAME, ROOT
from web.bundler.reporting import BuildError
from web.bundler.staging import copy_files, game_sources

FIRST = "first"
"""The part that goes in the `.apk`. Each of the others has the name of its game's pack."""

_DESKTOP_ONLY = (GAME / "checkout.py", GAME / "host" / "desktop")


def divided() -> dict[str, list[Path]]:
    """The sources of each part."""
    sources = [file for file in game_sources() if file.suffix == ".py"]
    elsewhere = [*_DESKTOP_ONLY, *(GAME / game.package for game in GAMES)]
    parts = {FIRST: [file for file in sources if not any(map(file.is_relative_to, elsewhere))]}
    for game in GAMES:
        own = [file for file in sources if file.is_relative_to(GAME / game.package)]
        needed_first = _needed_unopened(game, own)
        parts[FIRST] += needed_first
        parts[game.package] = [file for file in own if file not in needed_first]
    return parts


def compiled(kept_in: Path, runtime_key: str) -> Path:
    """Gives a folder with one for each part, holding what `in_pyodide/precompile.py` wrote.

    Compiling is most of packing, so the last result is kept for the next edition or reload.
    """
    parts, main = divided(), ROOT / "main.py"
    of_parts = (key_of_files(sources, GAME) for sources in parts.values())
    kept = kept_in / key_of(runtime_key, main.read_bytes(), *parts, *of_parts)
    if not kept.is_dir():
        shutil.rmtree(kept_in, ignore_errors=True)
        draft = kept_in / "draft"
        copy_files([main], ROOT, draft / FIRST)
        for name, sources in parts.items():
            copy_files(sources, GAME.parent, draft / name)
        precompile("game", draft)
        draft.rename(kept)
    return kept


def module_name(source: Path) -> str:
    return ".".join(source.relative_to(GAME.parent).with_suffix("").parts).removesuffix(".__init__")


def _needed_unopened(game: Listing, own: list[Path]) -> list[Path]:
    """What the launcher and the save file import, and all of the game that those import in turn."""
    unreached = {module_name(file): file for file in own}
    names, reached = [game.progress_module, game.saves_module], []
    while names:
        name = names.pop()
        if file := unreached.pop(name, None):
            reached.append(file)
            names += [name.rpartition(".")[0], *_imported_by(file)]
    return sorted(reached)


def _imported_by(source: Path) -> Iterator[str]:
    """Anything that may be a module, wherever in the file it is imported."""
    try:
        tree = ast.parse(source.read_bytes(), source.relative_to(GAME.parent).as_posix())
    except SyntaxError as error:
        raise BuildError("".join(traceback.format_exception_only(error))) from None
    for node in ast.walk(tree):
        match node:
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(str(module), names):
                yield module
                yield from (f"{module}.{alias.name}" for alias in names)
