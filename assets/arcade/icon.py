"""Three credits: three gold coins, with outlines heavy enough to part them at 16 px."""

from assets.bakery.recipes import Bounds, PagePicture, Recipe
from assets.bakery.shapes import star
from assets.bakery.svg import circle, line, placed, shape
from game.arcade.content.palette import NIGHT

OUTLINE = "#5A2A14"
RIM = "#FFD95E"
FACE = "#F5A81F"
SHINE = "#FFF8DC"

CENTRES = ((32, 20), (19.5, 43), (44.5, 44))
RADIUS = 19
SIZE = 64

APP_ICON_SIZES = (192, 512)
MASKABLE_SHARE = 0.62
"""A system may crop a maskable icon to a circle of 80% of its width. This fits the coins in it."""


def recipes() -> list[Recipe]:
    return [
        _plain("icon", SIZE),
        *(_plain(f"icon-{size}", size) for size in APP_ICON_SIZES),
        *(_maskable(f"icon-maskable-{size}", size) for size in APP_ICON_SIZES),
    ]


def _plain(name: str, size: int) -> PagePicture:
    return PagePicture(name, placed(_coins(), scale=size / SIZE), Bounds(0, 0, size, size))


def _maskable(name: str, size: int) -> PagePicture:
    scale = size * MASKABLE_SHARE / SIZE
    middle_x, middle_y = (sum(axis) / len(CENTRES) for axis in zip(*CENTRES, strict=True))
    corner = (size / 2 - middle_x * scale, size / 2 - middle_y * scale)
    drawing = circle((size / 2, size / 2), size, NIGHT) + placed(_coins(), at=corner, scale=scale)
    return PagePicture(name, drawing, Bounds(0, 0, size, size))


def _coins() -> str:
    return "".join(placed(coin(), at=centre) for centre in CENTRES)


def coin() -> str:
    return (
        circle((0, 0), RADIUS, OUTLINE)
        + circle((0, 0), RADIUS - 3, RIM)
        + circle((0, 0), RADIUS - 7, FACE)
        + shape(star((0, 0), 8.5, 4.2), SHINE, stroke=SHINE, stroke_width=1)
        + line("M3-13.7A14 14 0 0 1 12-7.2", SHINE, 2)
    )
