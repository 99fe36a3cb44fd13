"""The Peashooter stands like a sentry, fills its cheeks, and is left out of breath."""

from dataclasses import replace

from assets.bakery.recipes import Sprite
from assets.small_wiener.beasts.faces import Mood
from assets.small_wiener.beasts.marks import blast, muzzle_of, puff, warning
from assets.small_wiener.beasts.rat.rig import LIPS, PIPE_LENGTH, Pose, draw
from assets.small_wiener.beasts.repertoire import Mishaps, Performance, named
from assets.small_wiener.ink import Joint
from assets.small_wiener.knight.skeleton import on
from game.small_wiener.content.bestiary import PEASHOOTER
from game.small_wiener.content.enemy_moves import EnemyMove

SENTRY = Pose(pipe=Joint((4, -8), -26), grip=12)
BRACED_FEET = (Joint((-14, -1)), Joint((6, -1)))
LIMP_TAIL = (150, 175, 182, 178, 190)
STIFF_TAIL = (200, 225, 245, 255, 262)

STRUCK = Pose(
    mood=Mood.STRUCK,
    body=Joint((-6, -19), -18),
    head=Joint((-6, -37), -32),
    pipe=Joint((8, -16), -52),
    grip=8,
    feet=(Joint((-9, -1)), Joint((8, -6), -40)),
    tail=STIFF_TAIL,
    ear=-25,
)
WINDED = Pose(
    mood=Mood.STRUCK,
    body=Joint((-2, -16), 18),
    head=Joint((10, -26), 20),
    pipe=Joint((0, -8), 6),
    grip=8,
    tail=LIMP_TAIL,
    ear=-40,
)
SITTING = replace(
    WINDED,
    mood=Mood.DAZED,
    body=Joint((-4, -14), -8),
    head=Joint((0, -31), -14),
    feet=(Joint((6, -3), -60), Joint((13, -4), -70)),
    pipe=Joint((-4, -5), 2),
    grip=5,
)
FLAILING = replace(STRUCK, body=Joint((-1, -20)), head=Joint((3, -37), -20), tail=LIMP_TAIL)
MISHAPS = Mishaps(
    hurt=[STRUCK, replace(SENTRY, mood=Mood.STRUCK, head=Joint((0, -35), -12), ear=-12)],
    broken=[SITTING, replace(SITTING, head=Joint((3, -30), 10), ear=-60)],
    stars_at=(2, -56),
    flailing=FLAILING,
    down=Pose(
        mood=Mood.DAZED,
        body=Joint((-6, -13), 62),
        head=Joint((15, -11), 4),
        pipe=Joint((10, -3)),
        grip=3,
        feet=(Joint((-26, -9), 120), Joint((-23, -17), 150)),
        tail=(215, 190, 150, 140, 170),
        ear=-35,
        quiver=-30,
    ),
    rise=[SITTING, replace(WINDED, mood=Mood.GLARING)],
)


def recipes() -> list[Sprite]:
    sniffs = ((0, 0), (1, 10), (1, 20), (0, 10))
    stance = [
        replace(
            SENTRY,
            head=Joint((4, sink - 34), 6),
            tail=(170, 195, 245, 275 + flick, 230 + 3 * flick),
        )
        for sink, flick in sniffs
    ]
    animations = {"open": [draw(pose) for pose in stance], **MISHAPS.animations(draw, PEASHOOTER)}
    return named(PEASHOOTER, animations, {"fire-dart": _fire_dart})


def _fire_dart(move: EnemyMove) -> Performance:
    x, y = muzzle = muzzle_of(move)
    aiming = Pose(
        mood=Mood.FIERCE,
        body=Joint((-9, -17), 4),
        head=Joint((x - PIPE_LENGTH - LIPS[0], y - LIPS[1])),
        feet=BRACED_FEET,
        tail=STIFF_TAIL,
        cheek=6,
    )
    gulping = replace(aiming, body=Joint((-6, -20), -14, 1.08), head=Joint((-6, -39), -38), cheek=5)
    full = replace(aiming, body=Joint((-8, -19), -8, 1.1), head=Joint((-5, -36), -16), cheek=7)
    blowing = replace(aiming, body=Joint((-8, -16), 12), cheek=0, ear=-35)
    startup = [
        draw(pose) + warning(on(pose.held_pipe, (PIPE_LENGTH + 2, 0)), radius)
        for pose, radius in ((gulping, 8), (full, 10), (aiming, 14))
    ]
    return Performance(
        startup,
        [draw(blowing) + blast(muzzle, 0, 0.9), draw(aiming) + warning(muzzle, 7)],
        [
            draw(WINDED) + puff((38, -20), 4),
            draw(replace(SENTRY, head=Joint((7, -31), 14), ear=-20)),
        ],
    )
