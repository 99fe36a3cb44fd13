"""What shows in the air around a beast. It is all opaque, which is quick to draw."""

from assets.bakery.curves import Point, polygon, toward
from assets.bakery.shapes import disc, star
from assets.bakery.svg import placed, shape
from assets.small_wiener.ink import inked
from game.small_wiener.content.enemy_moves import EnemyMove
from game.small_wiener.content.frame_data import Reach
from game.small_wiener.content.palette import DANGER, FLAME, MOON, MOONBEAM

BLAST = "M-3 0L-2 -13L4 -5L15 -11L11 -3L24 0L11 3L15 11L4 5L-2 13Z"
DAZE_STARS = 3


def muzzle_of(move: EnemyMove) -> Point:
    return move.muzzle[0], -move.muzzle[1]


def reach_of(move: EnemyMove) -> Reach:
    if move.reach is None:
        raise ValueError(f"{move.name} has no reach to draw")
    return move.reach


def warning(at: Point, radius: float) -> str:
    return _white_hot(star((0, 0), 1, 0.3, 4), at, 0, radius)


def blast(at: Point, direction: float, size: float) -> str:
    return _white_hot(BLAST, at, direction, size)


def streak(tip: Point, direction: float, length: float, width: float, colour: str = DANGER) -> str:
    outline = polygon([(0, 0), (-length / 5, -width / 2), (-length, 0), (-length / 5, width / 2)])
    return placed(shape(outline, colour), at=tip, turn=direction)


def bow_wave(reach: Reach, depth: float) -> str:
    """A barbed wedge that fills the reach, and whose point is at its far edge."""
    half, length = (reach.high - reach.low) / 2, reach.far - reach.near

    def wedge(inset: float, thickness: float, colour: str) -> str:
        side = [
            (-inset - 6, half * 0.55 - inset / 2),
            (-inset - 16, half * 0.95 - inset),
            (-length, half + 3 - inset),
            (-inset - 14 - thickness / 2, half * 0.8 - thickness / 2),
        ]
        other_side = [(x, -y) for x, y in reversed(side)]
        return shape(polygon([(-inset, 0), *side, (-inset - thickness, 0), *other_side]), colour)

    layers = wedge(0, depth, DANGER), wedge(4, depth * 0.3, MOON)
    return placed(*layers, at=(reach.far, -reach.low - half))


def puff(at: Point, radius: float) -> str:
    lobes = disc((0, 0), 1) + disc((-1, 0.4), 0.65) + disc((0.95, 0.35), 0.7)
    return placed(shape(lobes, MOONBEAM), at=at, scale=radius)


def daze(over: Point, progress: float) -> str:
    """Each star takes the next one's place as `progress` goes from 0 to 1."""
    orbit = (
        toward((0, 0), 360 * (index + progress) / DAZE_STARS + 25, 1) for index in range(DAZE_STARS)
    )
    return "".join(
        inked(star((over[0] + 17 * across, over[1] + 3 * near), 4 + near, 2), FLAME, 1)
        for across, near in orbit
    )


def _white_hot(outline: str, at: Point, turn: float, size: float) -> str:
    core = placed(shape(outline, MOON), scale=0.55)
    return placed(shape(outline, DANGER), core, at=at, turn=turn, scale=size)
