"""What lies flat on the felt, so that a tower can stand on it: daisies, tufts and buttons."""

from assets.bakery.curves import toward
from assets.bakery.recipes import Recipe, Sprite
from assets.bakery.svg import circle, ellipse, line, placed
from assets.tower_defender.enamel import BRASS, CHERRY, ICE, Enamel
from assets.tower_defender.tabletops.craft import DECAL_BOUNDS
from game.tower_defender.content import palette

BLUSH = Enamel(palette.WHITE, palette.BLUSH, palette.CHERRY)
POSIES = (
    ((-5, -3, 1), (5, 1, 0.8), (-3, 6, 0.7)),
    ((4, -4, 0.9), (-5, 2, 0.75)),
    ((-7, 1, 0.75), (1, -4, 0.7), (5, 4, 1)),
    ((0, 0, 0.9),),
)
"""Each daisy's place and size."""


def recipes() -> list[Recipe]:
    posies = [
        "".join(placed(daisy(), at=(x, y), scale=size) for x, y, size in posy) for posy in POSIES
    ]
    tufts = [
        placed(tuft(colour), turn=lean)
        for colour in (palette.SPROUT, palette.MOSS)
        for lean in (-8, 9)
    ]
    buttons = [button(paint) for paint in (BLUSH, BRASS, ICE, CHERRY)]
    return [
        Sprite("daisies", posies, DECAL_BOUNDS),
        Sprite("tuft", tufts, DECAL_BOUNDS),
        Sprite("button", buttons, DECAL_BOUNDS),
    ]


def daisy() -> str:
    places = [toward((0, 0), 72 * petal, 3) for petal in range(5)]
    petals = (ellipse((x, y * 0.8), (2.1, 1.8), palette.CREAM) for x, y in places)
    shadow = ellipse((0.8, 1.4), (4.8, 3.8), palette.PINE, opacity=0.25)
    return shadow + "".join(petals) + circle((0, 0), 1.5, palette.BRASS)


def tuft(colour: str) -> str:
    return line("M-2 0-4-4M0 0V-6M2 0 4.5-4", colour, 1.2, opacity=0.8)


def button(paint: Enamel) -> str:
    holes = (circle((x, y), 0.55, palette.WALNUT) for x in (-1.1, 1.1) for y in (-0.8, 0.8))
    return (
        ellipse((1, 1.8), (5.6, 4.4), palette.PINE, opacity=0.5)
        + ellipse((0, 1), (5.2, 4.1), paint.shaded)
        + ellipse((0, 0), (5.2, 4.1), paint.base)
        + ellipse((0, 0), (3.5, 2.7), "none", stroke=paint.shaded, stroke_width=0.5)
        + "".join(holes)
    )
