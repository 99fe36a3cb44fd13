"""Compiles Python to bytecode. It runs in Pyodide, because bytecode suits one Python only."""

import _imp
import bz2
import marshal
import py_compile
import shutil
from pathlib import Path

NEEDED_BEFORE_THE_TABLE = ("encodings", "sitecustomize.py")


def game(folder: str) -> None:
    """Leaves two files in each folder within: its table, and its sources for tracebacks to quote.

    Only a crash unpacks those, so they are compressed for size alone.
    """
    for part in sorted(Path(folder).iterdir()):
        sources = sorted(part.rglob("*.py"))
        texts = {source.relative_to(part).as_posix(): source.read_bytes() for source in sources}
        _write_table(part, sources)
        (part / "sources.marshal.bz2").write_bytes(bz2.compress(marshal.dumps(texts)))
        shutil.rmtree(part / "game")
        (part / "main.py").unlink(missing_ok=True)


def runtime(folder: str) -> None:
    """Leaves no source under `library` or `packages`."""
    library, packages = Path(folder, "library"), Path(folder, "packages")
    for source in sorted(Path(folder).rglob("*.py")):
        if packages in source.parents or set(source.parts) & set(NEEDED_BEFORE_THE_TABLE):
            _replace_with_pyc(source, Path(folder))
    remaining = sorted(library.rglob("*.py"))
    _write_table(library, remaining)
    for source in remaining:
        source.unlink()


def _write_table(folder: Path, sources: list[Path]) -> None:
    """Maps each module's name to its file's name and its code, for `sitecustomize` to import."""
    table = {}
    for source in sources:
        file = source.relative_to(folder).as_posix()
        name = file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        if not _imp.is_frozen(name):
            code = compile(source.read_bytes(), file, "exec", optimize=_optimization(file))
            table[name] = (file, marshal.dumps(code))
    (folder / "modules.marshal").write_bytes(marshal.dumps(table))


def _replace_with_pyc(source: Path, base: Path) -> None:
    file = source.relative_to(base).as_posix()
    undated = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(str(source), f"{source}c", file, True, _optimization(file), undated)
    source.unlink()


def _optimization(file: str) -> int:
    """2 drops docstrings and assertions. Pyodide reads its docstrings; the game runs as tested."""
    return 0 if file.startswith(("pyodide", "_pyodide", "game/")) else 2
