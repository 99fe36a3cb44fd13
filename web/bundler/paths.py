"""The places in the checkout that the build reads and writes."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"
PAGE = WEB / "page"
BUILD = ROOT / "build"
SITE = BUILD / "web"
