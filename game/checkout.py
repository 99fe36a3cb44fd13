"""Lets `python main.py` work in a fresh clone, from a Python with nothing installed."""

import subprocess
import sys
from importlib.metadata import distributions
from pathlib import Path

from game.arcade.catalogue import PACKS

PACKAGE = Path(__file__).parent
LIBRARIES = ("pygame-ce", "numpy", "platformdirs")
"""By their names on the package index, because the older `pygame` imports under the same name."""


def hand_over_unless_ready() -> None:
    """Where libraries or baked assets are missing, the build provides them and runs the game."""
    installed = all(any(distributions(name=library)) for library in LIBRARIES)
    if installed and all((PACKAGE / "baked" / pack).is_dir() for pack in PACKS):
        return
    sys.exit(subprocess.call([sys.executable, "-m", "web.bootstrap", "play"], cwd=PACKAGE.parent))
