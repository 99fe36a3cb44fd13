"""The linters and type checkers that `./build.sh test` runs before the tests."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from web.bundler.cache import key_of
from web.bundler.paths import ROOT, WEB
from web.bundler.reporting import run, step

CHECKS = {
    "ruff check": ROOT,
    "ruff format --check": ROOT,
    "mypy": ROOT,
    "lint-imports --no-logo": ROOT,
    "shellcheck build.sh .ci/run": ROOT,
    "biome ci": WEB,
    "tsc": WEB,
    "tsc --project page/offline": WEB,
}
"""Each check, and the folder that it runs in."""


def failed_checks() -> list[str]:
    """Runs them all, so that one run shows everything that is wrong."""
    _install_javascript_tools()
    folders = (Path(sys.executable).parent, WEB / "node_modules" / ".bin", os.environ["PATH"])
    path = os.pathsep.join(map(str, folders))
    failed = []
    for check, folder in CHECKS.items():
        program, *arguments = check.split()
        print(f"\n$ {check}", flush=True)
        if subprocess.call([shutil.which(program, path=path) or program, *arguments], cwd=folder):
            failed.append(check)
    return failed


def _install_javascript_tools() -> None:
    receipt = WEB / "node_modules" / ".installed"
    wanted = key_of((WEB / "package-lock.json").read_bytes())
    if not receipt.is_file() or receipt.read_text() != wanted:
        with step("Installing the JavaScript linter and type checker"):
            run("npm", "ci", "--include=dev", cwd=WEB)
        receipt.write_text(wanted)
