"""The tin castle that the player defends, whole and battered."""

from assets.bakery.curves import Point
from assets.bakery.recipes import Recipe
from assets.bakery.shapes import HEART, round_arch
from assets.bakery.svg import box, glow, gradient_shape, line, placed, shape
from assets.tower_defender import enamel
from assets.tower_defender.enamel import ball, domed, flat, inked, unlined
from assets.tower_defender.solids import Section, turned
from assets.tower_defender.tabletops.landmarks import LAMPLIGHT, flag, keeps, smoke
from game.tower_defender.content import palette

TILT = 0.42
WALL = "M-32 10V-26" + "h7v5h7v-5" * 4 + "h8V10Z"
REAR_WALL = "M-33 0V-46h9v4h5v-4H19v4h5v-4h9V0Z"
DONJON_FOOT, DONJON_HEIGHT, DONJON_ROOF = (0, -16), 46, 28
DENTS = ((-36, -3, 1.0), (20, -11, 0.9), (8, -57, 0.8), (35, 2, 0.8))


def recipes() -> list[Recipe]:
    return keeps(keep)


def keep(phase: float, damaged: bool = False) -> str:
    lean = 1 if damaged else 0
    castle = inked(
        flat(REAR_WALL, enamel.SAND),
        _tower(DONJON_FOOT, 17, DONJON_HEIGHT, DONJON_ROOF),
        placed(domed(HEART, enamel.CHERRY), at=(0, -41), scale=0.9),
        _gatehouse(),
        _tower((-33, 10), 11, 38, 22, roof_turn=-17 * lean),
        _tower((33, 10), 11, 38, 22, roof_turn=24 * lean),
        *(shape(round_arch((x, -8), 6, 9), palette.LEMON) for x in (-33, 33)),
    )
    peak = (0, DONJON_FOOT[1] - DONJON_HEIGHT - DONJON_ROOF - 4)
    pennant = placed(flag(phase, is_torn=damaged), at=peak, turn=14 * lean)
    if not damaged:
        return pennant + castle
    return pennant + castle + _scars() + smoke((25, -32), phase) + smoke((-22, -26), phase + 0.4)


def _tower(foot: Point, radius: float, height: float, roof: float, roof_turn: float = 0) -> str:
    walls = (
        Section(0, 6, radius + 1.5, radius + 1.5, enamel.STEEL),
        Section(6, height, radius, radius, enamel.CREAM),
    )
    cone = (
        Section(0, 3, radius + 2.5, radius + 2.5, enamel.BRASS),
        Section(3, 3 + roof, radius + 3, 0.5, enamel.COBALT),
    )
    spire = turned(cone, (0, 0), (0, -1), TILT) + ball((0, -roof - 3), 2.2, enamel.BRASS)
    return placed(
        turned(walls, (0, 0), (0, -1), TILT),
        line(f"M{3 - radius} -8h4M2-5h5M-3-12h4", palette.TAN, 1),
        placed(spire, at=(0, -height), turn=roof_turn),
        at=foot,
    )


def _gatehouse() -> str:
    return (
        flat(WALL, enamel.CREAM)
        + line("M-19-15h5M13-16h5M-20-5h4M15-2h4", palette.TAN, 1)
        + box((-32, 4), (64, 7), palette.STEEL, 1)
        + shape("M-12 11V-5A12 12 0 0 1 12-5V11Z", palette.COBALT)
        + gradient_shape("M-8 11V-4A8 8 0 0 1 8-4V11Z", LAMPLIGHT)
    )


def _scars() -> str:
    dent = (
        shape("M-5-1-2-5 3-4 5 1 1 5-4 3Z", palette.STEEL)
        + shape("M-5-1-2-5 3-4 0-1-4 3Z", palette.SLATE)
        + line("M5 1 1 5-4 3", palette.WHITE, 0.9)
    )
    cracks = "M-17-21l3 6-4 4 3 6M1-47l-2 4 3 3-2 4M29-20l4 5-3 4M-12-55l4 5-3 5"
    return unlined(
        glow((23, -22), (15, 13), palette.INK, 0.7),
        glow((-23, -18), (13, 11), palette.INK, 0.6),
        *(placed(dent, at=(x, y), scale=size) for x, y, size in DENTS),
        line(cracks, palette.INK, 1.2),
    )
