"""What the Duchess leaves in the air: scratches, a blur of legs, and a snore."""

from assets.bakery.curves import Point, ribbon, toward
from assets.bakery.svg import line, placed, shape
from assets.small_wiener.ink import inked
from game.small_wiener.content.enemy_moves import EnemyMove
from game.small_wiener.content.palette import DANGER, MOON, MOONBEAM

SCRATCH_WIDTHS = (0, 4, 8, 12, 15, 14, 9, 0)
SCRATCH_GAP = 19
BUBBLE = "M2 0Q12 -1 13 -10C15 -27 40 -25 39 -7C38 8 18 7 2 0Z"


def scratches(move: EnemyMove, _frame: int) -> str:
    """One for each claw, the outermost at the edge of the reach."""
    if move.reach is None:
        return ""
    near, far, low, high = move.reach
    half_height, inset = (high - low) / 2, max(SCRATCH_WIDTHS) / 2
    arcs = (
        _arc((far - near - 30 - inset - SCRATCH_GAP * claw, half_height - 5 * claw), -95, 180)
        for claw in range(3)
    )
    return placed(*arcs, at=(near + 30, -low - half_height))


def rising_scratches(move: EnemyMove, frame: int) -> str:
    top = move.reach.low + move.reach.high if move.reach else 0
    return placed(scratches(move, frame), at=(0, -top), scale=(1, -1))


def blur_of_legs(turn: float) -> str:
    rings = (((44, 20), 0), ((44, 20), 180), ((24, 9), 90))
    return placed(*(_arc(radii, turn + lag, 200, 0.7) for radii, lag in rings), at=(-6, -22))


def snore(nose: Point) -> str:
    """A bubble, because a row of Zs would be mirrored with her."""
    return placed(inked(BUBBLE, MOONBEAM, 1.2), line("M24 -17Q31 -17 33 -10", MOON, 2.2), at=nose)


def _arc(radii: Point, start: float, sweep: float, weight: float = 1) -> str:
    last = len(SCRATCH_WIDTHS) - 1
    circular = (toward((0, 0), start + sweep * step / last, 1) for step in range(last + 1))
    spine = [(x * radii[0], y * radii[1]) for x, y in circular]
    return "".join(
        shape(ribbon(spine, [width * weight * share for width in SCRATCH_WIDTHS]), colour)
        for colour, share in ((DANGER, 1), (MOON, 0.3))
    )
