"""The half-opened present that the peeps march out of."""

from assets.bakery.recipes import Recipe
from assets.bakery.svg import both_ways, circle, line, placed, shape
from assets.tower_defender import enamel
from assets.tower_defender.enamel import ball, domed, flat, inked, unlined
from assets.tower_defender.tabletops.landmarks import toybox
from assets.tower_defender.tabletops.winter.paints import ICING, MINT
from game.tower_defender.content import palette

ABOVE_THE_RIM = "M-40-90H40V-34L34-34 10-20-34-28H-40Z"
SPOTS = ((-28, -19), (-22, -8), (-29, 3), (-1, -13), (4, -2), (-2, 9))
LOOP = "M0 0C-6-16-22-17-21-6-20 2-8 2 0 0Z"


def recipes() -> list[Recipe]:
    return [toybox(inked(_lid(), _box(), _tear()), ABOVE_THE_RIM)]


def _lid() -> str:
    loop = domed(LOOP, enamel.CHERRY) + shape("M-3-2Q-12-11-16-6-12-2-3-2Z", palette.WINE)
    return placed(
        shape("M-33 4H33L28 22H-28Z", palette.PINE),
        flat("M-35-7H35V5H-35Z", MINT),
        flat("M-6-7H6V5H-6Z", enamel.CHERRY),
        unlined(*(circle((x, -1), 2, ICING) for x in (-27, -15, 15, 27))),
        placed(both_ways(loop), ball((0, -1), 4.4, enamel.CHERRY), at=(0, -8)),
        at=(-6, -59),
        turn=-13,
    )


def _box() -> str:
    return (
        shape("M-34-28-24-42 22-45 34-34 10-20Z", palette.INK)
        + flat("M-34-28 10-20V19L-34 11Z", MINT)
        + shape("M10-20 34-34V6L10 19Z", MINT.shaded)
        + unlined(*(circle(at, 2.3, ICING) for at in SPOTS))
        + flat("M-17-25-7-23.1V16L-17 14Z", enamel.CHERRY)
        + line("M-33-26.4 10-18.6 33-32", MINT.lit, 1.2)
    )


def _tear() -> str:
    hole = "M14 17 13 4 16 0 14-7 19-10 21-17 26-15 30-20 30-10 32-4 31 8Z"
    return shape(hole, palette.INK, stroke=ICING, stroke_width=1.4) + flat(
        "M14 17 31 8 43 11 38 14 39 18 32 18 28 23Z", enamel.CREAM
    )
