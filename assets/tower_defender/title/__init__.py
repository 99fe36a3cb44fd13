"""The title screen. It is in the first download, so it has its own copy of every toy it shows."""

from assets.bakery.recipes import Backdrop, Bounds, PagePicture, Recipe, Sprite
from assets.tower_defender.title import cast
from assets.tower_defender.title.logo import LOGO_BOUNDS, logo
from assets.tower_defender.title.table import foreground, table
from game.engine.geometry import PICTURE_SIZE, PICTURE_WIDTH


def recipes() -> list[Recipe]:
    return [
        Sprite("logo", [logo()], LOGO_BOUNDS),
        PagePicture("splash", logo(), LOGO_BOUNDS),
        Backdrop("title-table", table(), Bounds(0, 0, *PICTURE_SIZE), grain=0.035),
        Sprite("title-foreground", [foreground()], Bounds(0, 440, PICTURE_WIDTH, 100)),
        *cast.recipes(),
    ]
