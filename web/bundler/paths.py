"""The places that the build reads and writes.

A wheel carries this bundler and the page in a folder inside the `game` package, laid out as in the
checkout. There `ROOT` is that folder, and nothing uses `BUILD`, `SITE` or `DIST`.
"""

from pathlib import Path

import game

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"
PAGE = WEB / "page"
GAME = Path(game.__file__).resolve().parent
BAKED = GAME / "baked"

BUILD = ROOT / "build"
SITE = BUILD / "web"
DIST = ROOT / "dist"
