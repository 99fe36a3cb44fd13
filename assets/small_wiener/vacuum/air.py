"""What the Vacuum does to the air: wind, dust, and the marks of its blows."""

from assets.bakery.curves import Point, pair, polygon, toward
from assets.bakery.shapes import disc
from assets.bakery.svg import placed, shape
from assets.small_wiener.ink import inked
from game.small_wiener.content.enemy_moves import EnemyMove
from game.small_wiener.content.palette import DANGER, HAZE, MOON, MOONBEAM

STREAKS = ((-27, 0.1), (-17, 0.7), (-8, 0.35), (1, 0.9), (9, 0.2), (16, 0.55))
"""Each one's angle from the mouth, and how far in it is when the breath begins."""
FANGS = 4
CRESCENT = "M0 0C50 -2 100 8 100 52C100 94 60 100 12 100C50 90 72 76 72 50S40 8 0 0Z"
CRESCENT_CORE = "M36 6C70 10 96 22 96 52S74 92 48 94C74 84 86 72 86 52S68 16 36 6Z"
CRESCENT_SIZE = 100


def wind(mouth: Point, progress: float) -> str:
    """Arrowheads that close on the mouth."""

    def streak(angle: float, start: float) -> str:
        distance = 8 + 76 * ((start - progress) % 1)
        arrow = "M0 0L13 -4L10 -1.4L46 0L10 1.4L13 4Z"
        return placed(shape(arrow, MOONBEAM), at=toward(mouth, angle, distance), turn=angle)

    return "".join(streak(angle, start) for angle, start in STREAKS)


def dust(at: Point, size: float) -> str:
    cloud = disc((0, -2), 8) + disc((-9, 2), 5.5) + disc((8, 2), 6)
    return placed(inked(cloud, HAZE, 1), shape(disc((-1, -4), 5), MOONBEAM), at=at, scale=size)


def skim(move: EnemyMove, _frame: int) -> str:
    """A flat crescent along the floor, which is thickest at the end far from the body."""
    assert move.reach
    root, tip = sorted((move.reach.near, move.reach.far), key=abs)
    size = ((tip - root) / CRESCENT_SIZE, (move.reach.high - move.reach.low) / CRESCENT_SIZE)
    crescent = shape(CRESCENT, DANGER) + shape(CRESCENT_CORE, MOON)
    return placed(crescent, at=(root, -move.reach.high), scale=size)


def bite(move: EnemyMove, _frame: int) -> str:
    """Two rows of fangs, which close from the top and the bottom of the reach."""
    assert move.reach
    near, far, low, high = move.reach
    half, pitch = (high - low) / 2, (far - near) / FANGS
    root, tip = -half * 0.76, -half * 0.3
    points = [(far - pitch * step / 2, tip if step % 2 else root) for step in range(2 * FANGS)]
    gum = f"M{near} {root}Q{pair(((near + far) / 2, -half * 1.35))} {far} {-half * 0.85}"
    row = shape(gum + "L" + " ".join(map(pair, points)) + "Z", DANGER)
    gleams = "".join(
        polygon([(x - 5, root - 3), (x + 5, root - 3), (x, y - 6)]) for x, y in points[1::2]
    )
    return "".join(
        placed(row, shape(gleams, MOON), at=(0, -low - half), scale=(1, way)) for way in (1, -1)
    )
