"""The treasure chest that the peeps march out of."""

from assets.bakery.recipes import Recipe
from assets.bakery.shapes import oval
from assets.bakery.svg import circle, line, shape
from assets.tower_defender import enamel
from assets.tower_defender.enamel import flat, inked, unlined
from assets.tower_defender.tabletops.landmarks import toybox
from assets.tower_defender.tabletops.shore.paints import LAGOON
from game.tower_defender.content import palette

ABOVE_THE_RIM = "M-40-90H40V-34L34-34 12-20-34-27H-40Z"
COINS = ((-27, 18), (-18, 21), (-22, 16.5), (3, 24))


def recipes() -> list[Recipe]:
    coins = (flat(oval(at, (4.2, 2.6)), enamel.BRASS) for at in COINS)
    return [toybox(inked(_lid(), _chest(), _door(), *coins), ABOVE_THE_RIM)]


def _lid() -> str:
    return (
        shape("M-34-27C-46-36-48-58-36-68L-18-42Z", LAGOON.shaded)
        + flat("M-30-38-36-68Q-6-82 26-72L30-43Z", enamel.BRASS)
        + shape("M-26-38-31-65Q-6-76 22-68L25-42Z", palette.WINE)
        + unlined(*(circle((x, -63 - x / 12), 1.1, palette.BLUSH) for x in (-20, -8, 4, 15)))
    )


def _chest() -> str:
    straps = (flat(f"M{x} {y}l6 .9v38l-6-.9Z", enamel.BRASS) for x, y in ((-34, -27), (6, -20.9)))
    rivets = (
        circle((x, y + offset), 0.9, palette.OCHRE)
        for x, y in ((-31, -16), (9, -10))
        for offset in (0, 10, 20)
    )
    return (
        shape("M-34-27-26-42 24-45 34-34 12-20Z", palette.INK)
        + flat("M-34-27 12-20V18L-34 11Z", LAGOON)
        + shape("M12-20 34-34V6L12 18Z", LAGOON.shaded)
        + line("M-34-12 12-5M-34 0 12 7", LAGOON.shaded, 1)
        + "".join(straps)
        + flat("M-35-28 12-21 35-35V-30L12-16-35-23Z", enamel.BRASS)
        + flat("M-17-21-5-19.2V-8Q-12-1-17-10Z", enamel.BRASS)
        + unlined(*rivets, circle((-11, -13.5), 1.8, palette.INK))
        + line("M-11-13v4", palette.INK, 1.4)
    )


def _door() -> str:
    return (
        shape(
            "M15 16V-3Q16-14 24-18 31-20 31-11V8Z",
            palette.INK,
            stroke=palette.BRASS,
            stroke_width=1.6,
        )
        + flat("M15 16 31 8 44 12 29 21Z", enamel.WOOD)
        + line("M20 17 35 9.5M25 19 40 11", palette.WALNUT, 0.9)
    )
