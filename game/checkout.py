"""Lets `python main.py` work in a fresh clone, from a Python with nothing installed."""

import subprocess
import sys
from importlib.metadata import distributions
from pathlib import Path

from game.arcade.catalogue import PACKS

PACKAGE = Path(__file__).resolve().parent
LIBRARIES = ("pygame-ce", "numpy", "platformdirs")
"""By their names on the package index, because the older `pygame` imports under the same name."""


def missing_packs() -> list[str]:
    return [pack for pack in PACKS if not (PACKAGE / "baked" / pack).is_dir()]


def hand_over_unless_ready() -> None:
    """Where libraries or baked assets are missing, the build provides them and runs the game."""
    installed = all(any(distributions(name=library)) for library in LIBRARIES)
    if installed and not missing_packs():
        return
    sys.exit(subprocess.call([sys.executable, "-m", "web.bootstrap", "play"], cwd=PACKAGE.parent))
