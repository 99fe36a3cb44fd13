"""The gingerbread castle that the player defends, whole and nibbled."""

from assets.bakery.curves import Point
from assets.bakery.recipes import Recipe
from assets.bakery.shapes import HEART, disc, round_arch
from assets.bakery.svg import circle, glow, gradient_shape, line, placed, shape
from assets.tower_defender import enamel
from assets.tower_defender.enamel import Enamel, ball, domed, flat, inked, unlined, wire
from assets.tower_defender.solids import Section, turned
from assets.tower_defender.tabletops.craft import scalloped
from assets.tower_defender.tabletops.landmarks import LAMPLIGHT, flag, keeps, smoke
from assets.tower_defender.tabletops.winter.paints import COTTON, GINGER, ICING, MINT, SWEETS
from game.tower_defender.content import palette

TILT = 0.42
GABLE = "M-26 12V-22L0-50 26-22V12Z"
EAVES = (
    "M0-58 32-23q1 6-4 4-1 5-5-2-3 3-5-5-4 3-5-5-4 2-5-5Q3-34 0-43"
    "Q-3-34-8-36q-1 7-5 5-1 8-5 5-2 8-5 5-4 7-5 2-5 2-4-4Z"
)
BITTEN = "M23 12V-20q6 1 6 7 7-2 8 5 7-2 8 5V12Q34 18 23 12Z"
GUMDROPS = ((-24, -31), (-13, -43), (13, -43), (24, -31))
CREAM_CAP = "M0-25Q3-18 7-12 7-7 4-10 2-4-1-10-4-5-5-10-8-9-7-12-3-18 0-25Z"


def recipes() -> list[Recipe]:
    return keeps(_keep)


def _keep(phase: float, damaged: bool) -> str:
    lean = 1 if damaged else 0
    drift = shape(scalloped((0, 10), (49, 8), 16), COTTON.base)
    castle = inked(
        drift,
        _tower((0, -20), 14, 42, enamel.CHERRY, 11 * lean),
        _tower((-34, 10), 11, 36, MINT, -19 * lean),
        flat(BITTEN, GINGER) if damaged else _tower((34, 10), 11, 36, MINT, 0),
        _hall(),
    )
    pennant = placed(flag(phase, is_torn=damaged), at=(5 * lean, -89), turn=14 * lean)
    drawing = pennant + castle + _doorway() + glow((0, 13), (22, 8), palette.LEMON, 0.6)
    if not damaged:
        return drawing
    smokes = (
        smoke(at, phase + lag, enamel.STEEL) for at, lag in (((30, -16), 0), ((-22, -30), 0.4))
    )
    return drawing + _scars() + "".join(smokes)


def _tower(foot: Point, radius: float, height: float, roof: Enamel, roof_turn: float) -> str:
    walls = [Section(0, height, radius, radius, GINGER)]
    cone = [
        Section(0, 3, radius + 2.5, radius + 2.5, enamel.WHITE),
        Section(3, 25, radius + 2, 0.5, roof),
    ]
    spire = turned(cone, (0, 0), (0, -1), TILT) + shape(CREAM_CAP, ICING)
    piping = f"M{1.5 - radius} -3" + f"q{(radius - 1.5) / 4} 5 {(radius - 1.5) / 2} 0" * 4
    return placed(
        turned(walls, (0, 0), (0, -1), TILT),
        line(piping, ICING, 1.4),
        shape(round_arch((0, -12), 7, 11), palette.LEMON, stroke=ICING, stroke_width=1.2),
        placed(spire, at=(0, -height), turn=roof_turn),
        at=foot,
    )


def _hall() -> str:
    gumdrops = (shape(disc(at, 2.8), colour) for at, colour in zip(GUMDROPS, SWEETS, strict=True))
    beads = (circle((x, y), 1.2, ICING) for x in (-21, 21) for y in range(-12, 10, 5))
    return (
        flat(GABLE, GINGER)
        + domed(EAVES, enamel.WHITE)
        + "".join(gumdrops)
        + ball((0, -53), 3, enamel.BRASS)
        + placed(domed(HEART, enamel.CHERRY), at=(0, -25), scale=0.8)
        + unlined(*beads)
    )


def _doorway() -> str:
    arch = "M-11 12V-3A11 11 0 0 1 11-3V12"
    stripes = line(arch, palette.CHERRY, 3.4, stroke_dasharray=3.4, stroke_linecap="butt")
    return gradient_shape(arch + "Z", LAMPLIGHT) + wire(arch, ICING, 3.4) + stripes


def _scars() -> str:
    cracks = "M-17-20l3 6-4 4 3 6M14-24l-2 5 4 3-2 5M-39-20l4 5-3 4M33-6l-2 6 4 4"
    crumbs = (
        circle(at, 2, GINGER.base, stroke=palette.INK) for at in ((27, 17), (38, 18), (49, 12))
    )
    return unlined(
        glow((23, -18), (15, 13), palette.INK, 0.65),
        glow((-23, -20), (13, 11), palette.INK, 0.55),
        line(cracks, palette.INK, 1.2),
        *crumbs,
    )
