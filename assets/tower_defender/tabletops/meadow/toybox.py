"""The open toy tin that the peeps march out of."""

import math

from assets.bakery.curves import pair
from assets.bakery.recipes import Recipe
from assets.bakery.shapes import oval, star
from assets.bakery.svg import ellipse, line, placed, shape
from assets.tower_defender import enamel
from assets.tower_defender.enamel import flat, inked, unlined
from assets.tower_defender.solids import Section, turned
from assets.tower_defender.tabletops.landmarks import toybox
from game.tower_defender.content import palette

RIM_HEIGHT, TILT = 33, 0.44
ABOVE_THE_RIM = f"M-40-90H40V{-RIM_HEIGHT}H30A30 12.4 0 0 1-30 {-RIM_HEIGHT}H-40Z"


def recipes() -> list[Recipe]:
    return [toybox(inked(_lid(), _drum(), _door()), ABOVE_THE_RIM)]


def _lid() -> str:
    face = (
        ellipse((0, 1.5), (33, 22), palette.OCHRE)
        + flat(oval((0, 0), (33, 22)), enamel.BRASS)
        + ellipse((0, 0), (28, 17.5), palette.CHERRY)
    )
    sunburst = placed(shape(star((0, 0), 26, 13, 12), palette.CREAM), scale=(1, 0.62))
    boss = ellipse((0, 0), (11, 7), palette.WINE)
    return placed(face, unlined(sunburst, boss), at=(-9, -54), turn=-16)


def _drum() -> str:
    sections = (
        Section(-6, -1, 35, 35, enamel.BRASS),
        Section(-1, RIM_HEIGHT - 4, 33, 33, enamel.CHERRY),
        Section(RIM_HEIGHT - 4, RIM_HEIGHT, 35, 35, enamel.BRASS),
    )
    lacing = (
        pair((32 * math.sin(angle), 14.5 * math.cos(angle) - (2 if step % 2 else 25)))
        for step in range(7)
        for angle in [0.27 * step - 1.4]
    )
    return (
        turned(sections, (0, 0), (0, -1), TILT)
        + ellipse((0, -RIM_HEIGHT), (30, 12.4), palette.INK)
        + line("M" + " ".join(lacing), palette.CREAM, 2)
    )


def _door() -> str:
    arch = "M11 19V0Q12-12 21-14 29-16 30-8V13Z"
    return (
        shape(arch, palette.INK, stroke=palette.BRASS, stroke_width=2)
        + flat("M11 19 30 12 43 15 27 23Z", enamel.BRASS)
        + line("M19 19 33 14M25 20.5 38 15.5", palette.OCHRE, 1)
    )
