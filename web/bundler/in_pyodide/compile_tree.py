"""Compiles a folder to bytecode. It runs in Pyodide, because bytecode suits one Python only."""

import py_compile
from pathlib import Path


def compile_tree(folder: str, shown_as: str, *, keep_sources: bool) -> str:
    """Gives a message for each file that is not valid Python.

    Bytecode beside its source is checked against that source's hash, so a stale copy is ignored.
    """
    problems = []
    for source in sorted(Path(folder).rglob("*.py")):
        name = source.relative_to(folder).as_posix()
        # Pyodide reads its own docstrings. Kept sources must be compiled as they will be run.
        optimize = 0 if keep_sources or "pyodide" in name else 2
        try:
            py_compile.compile(
                str(source),
                None if keep_sources else f"{source}c",
                shown_as + name,
                doraise=True,
                optimize=optimize,
                invalidation_mode=py_compile.PycInvalidationMode.CHECKED_HASH,
            )
        except py_compile.PyCompileError as error:
            problems.append(error.msg)
        if not keep_sources:
            source.unlink()
    return "\n".join(problems)
