"""Hatch's build hook: bakes the assets, and puts them and the site's builder inside `game`."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).resolve().parents[1]

WEB_BUILDER = (
    "main.py",
    "assets/__init__.py",
    "assets/bakery/__init__.py",
    "assets/bakery/store.py",
    "web/__init__.py",
    "web/arguments.py",
    "web/installed.py",
    "web/ports.py",
    "web/server.py",
    "web/package.json",
    "web/package-lock.json",
    "web/bundler",
    "web/page",
)
"""All that `web.installed` needs. `game.cli` finds it in `game/web_builder/`."""


class WheelHook(BuildHookInterface[Any]):
    """An editable install needs only the baking: it runs from the checkout."""

    def dependencies(self) -> list[str]:
        """The bakery's libraries at their locked versions, so that a wheel has the tested art."""
        project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
        wanted = {*project["dependency-groups"]["build"], *self.config["also-needs"]}
        lock = (ROOT / "web/locks/build.txt").read_text(encoding="utf-8")
        pinned = re.findall(r"(?m)^(([\w.-]+)==.*?) \\$", lock)
        return [requirement for requirement, name in pinned if name in wanted]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # In a process of its own, which can import from the checkout and start the bakery's pool.
        subprocess.run([sys.executable, "-m", "web.bundler.baking"], cwd=ROOT, check=True)
        if version != "editable":
            build_data["force_include"] |= {
                "game/baked": "game/baked",
                **{name: f"game/web_builder/{name}" for name in WEB_BUILDER},
            }
