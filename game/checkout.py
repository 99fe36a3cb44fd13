"""Lets `python main.py` work in a fresh clone, from a Python with nothing installed."""

import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

PACKAGE = Path(__file__).parent


def hand_over_unless_ready() -> None:
    """Where libraries or baked assets are missing, the build provides them and runs the game."""
    if find_spec("pygame") and find_spec("numpy") and (PACKAGE / "baked" / "arcade").is_dir():
        return
    sys.exit(subprocess.call([sys.executable, "-m", "web.bootstrap", "play"], cwd=PACKAGE.parent))
