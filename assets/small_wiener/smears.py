"""The marks that moves leave in the air. Each one that can hit is sized from its reach."""

import math

from assets.bakery.curves import Corner, Point, polygon, smooth, toward
from assets.bakery.svg import placed, shape
from game.small_wiener.content.enemy_moves import MUZZLE, EnemyMove, ShotKind
from game.small_wiener.content.frame_data import Reach
from game.small_wiener.content.palette import DANGER, MOON, PATINA

ARC_STEPS = 14
CORNER_BULGE = 0.09
"""How far an arc swells toward the corners of its hitbox."""


def smear(move: EnemyMove, frame: int) -> str:
    """For one of the two frames of a hitbox phase: the blow, and then its wake."""
    if move.shot:
        return _muzzle_flash(move.shot, frame)
    if move.reach is None:
        return _flourish(frame)
    marks = {"swing": _cut, "thrust": _stab, "smash": _crash, "shove": _bow_wave, "bash": _bow_wave}
    return marks[move.name](move.reach, frame)


def _cut(reach: Reach, frame: int) -> str:
    half_height = (reach.high - reach.low) / 2
    centre, radii = (
        (reach.near + 14, -reach.low - half_height),
        (reach.far - reach.near - 14, half_height),
    )
    return _blade_trail(centre, radii, ((-125, 72), (-60, 88))[frame], (36, 17)[frame], DANGER)


def _crash(reach: Reach, frame: int) -> str:
    centre, radii = (reach.near + 12, -34), (reach.far - reach.near - 12, reach.high - 34)
    trail = _blade_trail(centre, radii, ((-100, 20), (-62, 20))[frame], (40, 18)[frame], DANGER)
    return trail + _burst((reach.far - 34, 0), -90, 150, (46, 56)[frame])


def _stab(reach: Reach, frame: int) -> str:
    middle, half = -(reach.low + reach.high) / 2, (reach.high - reach.low) / 2
    length = (reach.far - reach.near) * (1, 0.7)[frame]

    def arrow(size: float, colour: str) -> str:
        side = [
            (-42 * size, half * size),
            (-length * 0.75 * size, half * size * 0.9),
            (-52 * size, half * size * 0.5),
        ]
        outline = [(0, 0), *side, (-length, 0), *((x, -y) for x, y in reversed(side))]
        return shape(polygon(outline), colour)

    width = (1, 0.8)[frame]
    return placed(arrow(1, DANGER), arrow(0.62, MOON), at=(reach.far + 2, middle), scale=(1, width))


def _bow_wave(reach: Reach, frame: int) -> str:
    half_height = (reach.high - reach.low) / 2
    centre = (reach.far - 46, -reach.low - half_height)
    wave = _blade_trail(centre, (46, half_height + 4), (-115, 115), (20, 12)[frame], DANGER, bias=1)
    streaks = "".join(
        polygon([(x, y - 1.6), (x - 44, y), (x, y + 1.6), (x + 6, y)])
        for x, y in (
            (centre[0] - 12 * frame, centre[1] + share * half_height) for share in (-0.9, 0.86)
        )
    )
    return wave + shape(streaks, DANGER)


def _flourish(frame: int) -> str:
    """A catch does no harm, so it is not magenta."""
    return _blade_trail((14, -56), (62, 60), ((62, -75), (30, -95))[frame], (24, 13)[frame], PATINA)


def _muzzle_flash(shot: ShotKind, frame: int) -> str:
    return _burst((MUZZLE[0] - 6, -MUZZLE[1]), 0, 130, (shot.radius + 12) * (1.6, 1.2)[frame])


def _blade_trail(
    centre: Point,
    radii: Point,
    sweep: tuple[float, float],
    width: float,
    colour: str,
    bias: float = 1.9,
) -> str:
    """A crescent with a bright core. The higher the bias, the later in the sweep it is widest."""

    def band(inset: float, thickness: float) -> str:
        def at(step: int, depth: float) -> Point:
            share = step / ARC_STEPS
            sunk = inset + depth * math.sin(math.pi * share**bias)
            angle = sweep[0] + (sweep[1] - sweep[0]) * share
            x, y = toward((0, 0), angle, 1 + CORNER_BULGE * math.sin(math.radians(2 * angle)) ** 2)
            return centre[0] + x * (radii[0] - sunk), centre[1] + y * (radii[1] - sunk)

        steps = range(1, ARC_STEPS)
        outer, inner = (
            [at(step, 0) for step in steps],
            [at(step, thickness) for step in reversed(steps)],
        )
        return smooth([Corner(*at(0, 0)), *outer, Corner(*at(ARC_STEPS, 0)), *inner])

    return shape(band(0, width) + band(width * 0.75, 2.5), colour) + shape(
        band(2.5, width * 0.3), MOON
    )


def _burst(at: Point, direction: float, fan: float, radius: float) -> str:
    lengths = (0.7, 0.3, 0.85, 0.35, 0.7, 0.38, 1, 0.38, 0.7, 0.35, 0.85, 0.3, 0.7)
    rays = [
        toward((0, 0), fan * (index / (len(lengths) - 1) - 0.5), radius * length)
        for index, length in enumerate(lengths)
    ]
    outline = polygon([(0, 0), *rays])
    return placed(
        shape(outline, DANGER), placed(shape(outline, MOON), scale=0.6), at=at, turn=direction
    )
