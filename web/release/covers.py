"""The picture that stands for an edition on itch.io, made from a frame of the real game."""

import io
import os
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageOps

from game.arcade.content.palette import INK
from web.bundler.editions import Edition
from web.bundler.paths import BAKED, ROOT
from web.bundler.reporting import run

COVER_SIZE = WIDTH, HEIGHT = 630, 500

# Left, top, right and bottom, in the game's picture.
ACTION = (188, 0, 780, 470)
"""The middle of play, clear of the scores and prompts at the edges."""
ACTION_OF = {"small-wiener": (176, 84, 645, 456), "tower-defender": (204, 46, 695, 436)}
"""For a game whose read-outs reach into that."""
CABINETS = (32, 70, 936, 458)
"""The launcher between its sign, which the logo replaces, and its scores."""

GAME_LOGO_ROOM = (500, 190)
GAME_LOGO_CENTRE_Y = 108
ARCADE_LOGO_ROOM = (600, 130)
ARCADE_LOGO_CENTRE_Y = 100

ROW_TOP = 184
FADE_PIXELS = 6


def cover(edition: Edition) -> bytes:
    frame = _frame(edition.only)
    with Image.open(BAKED / edition.front_pack / "page/splash.png") as splash:
        logo = splash.crop(splash.getbbox())
    if edition.only:
        action = ACTION_OF.get(edition.only, ACTION)
        picture = frame.resize(COVER_SIZE, Image.Resampling.LANCZOS, action)
        _add_logo(picture, logo, GAME_LOGO_ROOM, GAME_LOGO_CENTRE_Y)
    else:
        picture = _whole_row(frame.crop(CABINETS))
        _add_logo(picture, logo, ARCADE_LOGO_ROOM, ARCADE_LOGO_CENTRE_Y)
    png = io.BytesIO()
    picture.convert("RGB").save(png, "PNG")
    return png.getvalue()


def _frame(address: str) -> Image.Image:
    """Taken in another process, with saves of its own, so that the builder's play no part."""
    with tempfile.TemporaryDirectory() as scratch:
        saves, picture = Path(scratch, "saves"), Path(scratch, "frame.png")
        environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        camera = (sys.executable, "-m", "web.release.camera")
        run(*camera, address, saves, picture, cwd=ROOT, env=environment)
        with Image.open(picture) as opened:
            return opened.convert("RGBA")


def _whole_row(cabinets: Image.Image) -> Image.Image:
    """The row is too wide to fill the cover, so it fades into the dark of the hall."""
    picture = Image.new("RGBA", COVER_SIZE, INK)
    row = ImageOps.contain(cabinets, COVER_SIZE, Image.Resampling.LANCZOS)
    opacity = Image.new("L", row.size, 255)
    for step in range(FADE_PIXELS):
        for y in (step, row.height - 1 - step):
            opacity.paste(255 * step // FADE_PIXELS, (0, y, WIDTH, y + 1))
    picture.paste(row, (0, ROW_TOP), opacity)
    return picture


def _add_logo(picture: Image.Image, logo: Image.Image, room: tuple[int, int], y: int) -> None:
    fitted = ImageOps.contain(logo, room, Image.Resampling.LANCZOS)
    picture.alpha_composite(fitted, ((WIDTH - fitted.width) // 2, y - fitted.height // 2))
