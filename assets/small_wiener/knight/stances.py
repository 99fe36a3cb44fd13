"""How a knight stands, marches and blocks."""

from dataclasses import replace

from assets.small_wiener.knight.keyframes import (
    breathing,
    tween,
)
from assets.small_wiener.knight.pose import Body, Face, Foot, Grip, Hold, Paw, Pose, Trail
from game.small_wiener.content.enemies import Guard

OPEN = Pose(
    Body(-1, -28, 2, 5), Foot(-12), Foot(9), Grip(-17, -33, 11, 25), Paw(24, -39), Trail(-8, 0.9)
)
GUARD = Pose(
    Body(-3, -24, 7, 6),
    Foot(-19),
    Foot(12),
    Grip(3, -36, -47, 24),
    Paw(25, -39, -4),
    Trail(8),
    Face.BRACED,
    Hold.BUCKLER,
)
SHIELD = Pose(
    Body(-10, -26, 3, 0),
    Foot(-25),
    Foot(4),
    Grip(-36, -52, -106, 16),
    Paw(27, -42),
    Trail(-4),
    Face.BRACED,
    Hold.TOWER_SHIELD,
)
DUEL = Pose(
    Body(-3, -24, -3, -5, 1),
    Foot(-21),
    Foot(19),
    Grip(23, -44, -15, 2),
    Paw(-38, -86),
    Trail(4, 1.1),
    Face.BRACED,
)

_GUARD_JOLTED = replace(
    GUARD,
    body=Body(-9, -22, -7, 14, 0, 0.93),
    far_foot=Foot(11, -2, -22),
    grip=Grip(-1, -36, -57, 24),
    paw=Paw(17, -43, -16),
    trail=Trail(28, 0.7, 26),
)
_SHIELD_JOLTED = replace(
    SHIELD,
    body=Body(-13, -21, 9, 14, 0, 0.92),
    near_foot=Foot(-31),
    grip=Grip(-40, -50, -115, 16),
    paw=Paw(23, -42, -8),
    trail=Trail(18, 0.7, 26),
)


def _march() -> list[Pose]:
    """A goose step: kick, stamp and pass, on one leg and then on the other."""
    stride = (Foot(17, -11, -52), Foot(15), Foot(3), Foot(-6), Foot(-15, -2, 18), Foot(-3, -8, 12))
    hips, rocks = (-30, -26, -29), (-4, 4, 1)
    arm_swings = (-9, -6, 2, 9, 6, -2)
    frames = []
    for frame, swing in enumerate(arm_swings):
        far, near = stride[frame], stride[frame - 3]
        hip, rock = hips[frame % 3], rocks[frame % 3]
        frames.append(
            Pose(
                Body(0, hip, rock, 1.5 * rock),
                near._replace(x=near.x - 5),
                far._replace(x=far.x + 4),
                Grip(-15 - swing / 2, hip - 6, 2 + rock / 2, 27),
                Paw(28 + swing * 0.7, hip - 15 - swing / 2),
                Trail(2 * rock, 0.9, 3 * rock),
            )
        )
    return frames


STANCES: dict[str, list[Pose]] = {
    Guard.NONE: breathing(OPEN, 1),
    Guard.ORDINARY: breathing(GUARD, 1),
    Guard.SHIELD: [replace(pose, paw=SHIELD.paw) for pose in breathing(SHIELD, 1)],
    Guard.DUELLIST: breathing(DUEL, 1.6),
    "walk": _march(),
    "guard-block": tween(GUARD, _GUARD_JOLTED, 1, 0.4),
    "shield-block": tween(SHIELD, _SHIELD_JOLTED, 1, 0.4),
}
