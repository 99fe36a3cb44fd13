"""The Pincushion trundles, clenches until its pins glow, and is left nearly bald."""

import math
from dataclasses import replace

from assets.bakery.curves import heading, toward
from assets.bakery.recipes import Sprite
from assets.small_wiener.beasts.faces import Mood
from assets.small_wiener.beasts.hedgehog.rig import Pose, draw
from assets.small_wiener.beasts.marks import reach_of, streak, warning
from assets.small_wiener.beasts.puppet import spun
from assets.small_wiener.beasts.repertoire import Mishaps, Performance, named
from assets.small_wiener.ink import Joint
from game.small_wiener.content.bestiary import HEDGEHOG
from game.small_wiener.content.enemy_moves import EnemyMove
from game.small_wiener.content.frame_data import Reach
from game.small_wiener.content.palette import MOON

THROWN_PINS = 13
VOLLEY_HEIGHT = 12
CORNER_SQUARENESS = 3
"""The power of the superellipse on which the pins end: 2 would leave the corners bare."""

TRUNDLING = Pose()
HUNKERED = Pose(
    body=Joint((-3, -15), 0, (1.05, 0.92)), head=Joint((13, 2), 24), pin_length=21, pin_lean=4
)
STRUCK = Pose(
    mood=Mood.STRUCK, body=Joint((-5, -19), -14), head=Joint((19, 1), -14), pin_lean=14, step=3
)
SITTING = Pose(
    mood=Mood.DAZED,
    body=Joint((-7, -30), -74),
    head=Joint((22, 8), 62),
    pin_length=12,
    pin_lean=22,
    belly=9,
)
FLAILING = Pose(
    mood=Mood.STRUCK, body=Joint((-2, -26)), head=Joint((22, 6), 14), pin_length=13, belly=11
)
MISHAPS = Mishaps(
    hurt=[STRUCK, replace(TRUNDLING, mood=Mood.STRUCK, head=Joint((18, 2), -8), pin_lean=0)],
    broken=[SITTING, replace(SITTING, head=Joint((22, 9), 82))],
    stars_at=(4, -77),
    flailing=FLAILING,
    down=replace(FLAILING, whole=spun(-176, 24, (0, -4)), mood=Mood.DAZED, pin_length=7),
    rise=[SITTING, STRUCK],
)


def recipes() -> list[Sprite]:
    sniffs = ((3, -10), (2, -7), (3, -10), (4, -13))
    steps = ((4, 0), (0, -1), (-4, 0), (0, -1))
    animations = {
        "shell": [draw(Pose(head=Joint((18, y), 6), pin_lean=lean)) for y, lean in sniffs],
        "shell-block": [draw(HUNKERED)],
        "walk": [draw(Pose(body=Joint((-2, bob - 16)), step=step)) for step, bob in steps],
        **MISHAPS.animations(draw, HEDGEHOG),
    }
    return named(HEDGEHOG, animations, {"bristle": _bristle})


def _bristle(move: EnemyMove) -> Performance:
    swollen = Pose(
        mood=Mood.FIERCE,
        body=Joint((-1, -19), 0, (1, 1.2)),
        head=Joint((15, 5), 20),
        pin_length=27,
        pin_lean=6,
        pins_are_hot=True,
    )
    clenched = replace(
        swollen, body=Joint((-1, -13), 0, (1.14, 0.8)), head=HUNKERED.head, pin_length=21
    )
    burst = draw(replace(swollen, head=Joint((18, 2), -12), pin_length=5))
    bald = Pose(
        mood=Mood.STRUCK,
        body=Joint((-2, -14), 0, (1.05, 0.85)),
        head=Joint((20, 3), 8),
        pin_length=4,
    )
    return Performance(
        [
            draw(swollen),
            draw(swollen) + warning((0, -66), 9),
            draw(clenched) + warning((0, -48), 17),
        ],
        [_volley(reach_of(move), length) + burst for length in (62, 36)],
        [draw(bald), draw(bald), draw(replace(TRUNDLING, pin_length=10))],
    )


def _volley(reach: Reach, length: float) -> str:
    start, pins = (0, -VOLLEY_HEIGHT), []
    for index in range(THROWN_PINS):
        across, up = toward((0, 0), 180 * index / (THROWN_PINS - 1), 1)
        bulge = math.pow(
            abs(across) ** CORNER_SQUARENESS + abs(up) ** CORNER_SQUARENESS, -1 / CORNER_SQUARENESS
        )
        tip = (reach.far * across * bulge, start[1] - (reach.high - VOLLEY_HEIGHT) * up * bulge)
        way = heading(start, tip)
        pins += [
            streak(tip, way, length, 7),
            streak(toward(tip, way, -3), way, length * 0.7, 2.5, MOON),
        ]
    return "".join(pins)
