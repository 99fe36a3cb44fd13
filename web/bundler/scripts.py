"""Joins the page's JavaScript modules into one script, to spare start-up a request for each."""

import shutil
import tempfile
from pathlib import Path

from web.bundler.cache import cached_folder, key_of
from web.bundler.paths import PAGE, WEB
from web.bundler.reporting import run, step

_NPM_FILES = ("package.json", "package-lock.json")
_LIBRARIES = ("xz-decompress",)


def joined(entry: str) -> str:
    """Left unminified: the page is small, and people should be able to read it."""
    key = key_of(*((WEB / name).read_bytes() for name in _NPM_FILES))
    installed = cached_folder("esbuild", key, _install) / "node_modules"
    # The script names each module's path, so they are gathered where those are the same anywhere.
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(PAGE / "modules", Path(scratch, "modules"))
        for library in _LIBRARIES:
            shutil.copytree(installed / library, folder / "node_modules" / library)
        options = ("--bundle", "--format=esm", "--target=es2022")
        return run(installed / ".bin" / "esbuild", entry, *options, cwd=folder)


def _install(folder: Path) -> None:
    for name in _NPM_FILES:
        shutil.copyfile(WEB / name, folder / name)
    with step("Installing esbuild"):
        run("npm", "ci", "--omit=dev", "--ignore-scripts", cwd=folder)
