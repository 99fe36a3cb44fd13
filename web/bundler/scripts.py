"""Joins the page's JavaScript modules into one script, to spare start-up a request for each."""

import shutil
from pathlib import Path

from web.bundler.cache import cached_folder, key_of
from web.bundler.paths import PAGE, WEB
from web.bundler.reporting import run, step

_NPM_FILES = ("package.json", "package-lock.json")


def joined(entry: str) -> str:
    """Left unminified: the page is small, and people should be able to read it."""
    key = key_of(*((WEB / name).read_bytes() for name in _NPM_FILES))
    esbuild = cached_folder("esbuild", key, _install) / "node_modules" / ".bin" / "esbuild"
    return run(esbuild, entry, "--bundle", "--format=esm", "--target=es2022", cwd=PAGE / "modules")


def _install(folder: Path) -> None:
    for name in _NPM_FILES:
        shutil.copyfile(WEB / name, folder / name)
    with step("Installing esbuild"):
        run("npm", "ci", "--omit=dev", "--ignore-scripts", cwd=folder)
