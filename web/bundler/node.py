"""Checks for Node.js, the one prerequisite that the build cannot install."""

import re
import shutil

from web.bundler.reporting import BuildError, run

OLDEST_NODE = 18

_HOW_TO_GET_NODE = (
    "Get it from https://nodejs.org/en/download or, on Debian or Ubuntu:\n"
    "  sudo apt install nodejs npm"
)


def require_node() -> None:
    for program in ("node", "npm"):
        if not shutil.which(program):
            raise BuildError(
                f"Three Credits needs Node.js {OLDEST_NODE} or newer with npm, and `{program}` is "
                f"not on PATH.\n{_HOW_TO_GET_NODE}"
            )
    version = run("node", "--version").strip()
    if (major := re.match(r"v(\d+)", version)) and int(major[1]) < OLDEST_NODE:
        raise BuildError(
            f"Three Credits needs Node.js {OLDEST_NODE} or newer, and this is {version}.\n"
            + _HOW_TO_GET_NODE
        )
