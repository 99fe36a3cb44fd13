"""What the Admiral does between his moves."""

from dataclasses import replace

from assets.small_wiener.accents import stars
from assets.small_wiener.duck.pose import Face, Pose
from assets.small_wiener.duck.water import bubbles, slops
from assets.small_wiener.ink import Joint

WINDED = Pose(
    mantlet_droop=104,
    mortar=0,
    body=Joint((0, 5), 3),
    head=Joint((20, -96), 16),
    face=Face.WINDED,
    quack=16,
    hat=Joint((0, -2), -10),
    wing_turn=20,
)
RALLYING = replace(WINDED, mantlet_droop=62, body=Joint((0, 2)), head=Joint((13, -107), 7), quack=0)


def _bobbing(frame: int) -> Pose:
    sink, late = (0, 1, 3, 2)[frame], (0, 0, 2, 3)[frame]
    return Pose(body=Joint((0, sink)), head=Joint((8, -112 + late)))


def _reeling(frame: int) -> Pose:
    sway = (-6, 0, 6)[frame]
    return replace(
        WINDED,
        head=Joint((22 + sway, -98), 10 + 2 * sway),
        face=Face.DAZED,
        quack=30,
        hat=Joint((-8, -4), -26),
        rose_turn=30,
        air=stars((34, -116), 60 * frame),
    )


def _bellowing(frame: int) -> Pose:
    shake = (-1, 1)[frame]
    return Pose(
        body=Joint((0, -5)),
        head=Joint((8, -126 + shake), -18 + 3 * shake, 1.1),
        face=Face.FIERCE,
        quack=58 + 8 * shake,
        hat=Joint((0, -12 - 4 * shake), 6 * shake),
        wing_turn=118 + 10 * shake,
        brush_turn=-116 + 10 * shake,
        rose_turn=-14 * shake,
        air=slops(0.9 + shake / 6),
    )


def _going_down(depth: float) -> Pose:
    """With his ship, at the salute."""
    return Pose(
        mantlet_droop=104,
        mortar=0,
        mast=-24,
        rose_turn=30,
        surrenders=True,
        body=Joint((0, depth)),
        head=Joint((10, depth - 110), -8),
        face=Face.RESIGNED,
        wing_turn=-160,
        air=bubbles((56, -96 - depth / 3)),
    )


STATES = {
    "shield": [_bobbing(frame) for frame in range(4)],
    "shield-block": [
        Pose(
            tub=Joint((-3, -1), -2),
            mantlet_droop=-10,
            body=Joint((0, 8)),
            head=Joint((-2, -96), 6),
            hat=Joint((0, 3), 6),
        )
    ],
    "broken": [_reeling(frame) for frame in range(3)],
    "rage": [_bellowing(frame) for frame in range(2)],
    "defeated": [
        replace(_bellowing(1), face=Face.DAZED, hat=Joint((0, -34), -24), mantlet_droop=62),
        _going_down(4),
        _going_down(24),
    ],
}
