"""The Bombardier leans on its mortar, crouches to fire it level, or hoists it for a lob."""

from dataclasses import replace

from assets.bakery.recipes import Sprite
from assets.small_wiener.beasts.faces import Mood
from assets.small_wiener.beasts.marks import blast, muzzle_of, puff, warning
from assets.small_wiener.beasts.puppet import mounted, spun
from assets.small_wiener.beasts.repertoire import Mishaps, Performance, named
from assets.small_wiener.beasts.toad.rig import Pose, draw
from assets.small_wiener.ink import Joint
from assets.small_wiener.knight.skeleton import on
from game.small_wiener.content.bestiary import BOMBARDIER
from game.small_wiener.content.enemy_moves import EnemyMove

LOB_DEGREES = -68
AT_EASE = Pose()
SPLAYED_FEET = (Joint((-22, -1)), Joint((8, -1)))

STRUCK = Pose(
    mood=Mood.STRUCK,
    body=Joint((-6, -23), -12),
    head=Joint((-8, -49), -22),
    mortar=Joint((36, -18), 35),
    feet=(Joint((-15, -1)), Joint((12, -7), -35)),
    helmet_lift=7,
    helmet_tilt=-24,
)
SITTING = Pose(
    mood=Mood.STRUCK,
    body=Joint((-7, -20), -10, (1.04, 0.94)),
    head=Joint((-5, -43), -8),
    mortar=Joint((44, -15), 2),
    hand=(-27, -6),
    feet=(Joint((3, -8), -65), Joint((20, -8), -70)),
    helmet_tilt=-34,
)
DAZED = replace(SITTING, mood=Mood.DAZED)
GATHERING = Pose(body=Joint((-3, -21), 5), head=Joint((3, -44), 8), mortar=Joint((33, -9), 52))
FLAILING = replace(
    STRUCK,
    body=Joint((-2, -24)),
    head=Joint((0, -50), -14),
    hand=(-30, -40),
    feet=(Joint((-22, 8), 35), Joint((20, 4), -25)),
)
MISHAPS = Mishaps(
    hurt=[STRUCK, replace(AT_EASE, mood=Mood.STRUCK, head=Joint((-3, -48), -9), helmet_lift=2)],
    broken=[DAZED, replace(DAZED, head=Joint((-2, -42), 8))],
    stars_at=(4, -72),
    flailing=FLAILING,
    down=replace(
        FLAILING,
        whole=spun(-90, 34, (4, 8)),
        mood=Mood.DAZED,
        mortar=Joint((-12, 18), 90),
        feet=(Joint((4, 8), -20), Joint((28, -2), -50)),
        hand=(14, -34),
        helmet_tilt=0,
    ),
    rise=[SITTING, GATHERING],
)


def recipes() -> list[Sprite]:
    stance = [draw(replace(AT_EASE, throat=swell)) for swell in (0, 2.5, 4.5, 2.5)]
    animations = {"open": stance, **MISHAPS.animations(draw, BOMBARDIER)}
    return named(BOMBARDIER, animations, {"fire-ball": _fire_level, "lob": _lob})


def _fire_level(move: EnemyMove) -> Performance:
    aiming = Pose(
        mood=Mood.FIERCE,
        body=Joint((-12, -23), 38, (0.9, 1)),
        head=Joint((0, -39), 8),
        mortar=Joint(muzzle_of(move)),
        feet=(Joint((-42, -5), 25), Joint((2, -1))),
        helmet_tilt=14,
    )
    kicked = Pose(
        mood=Mood.FIERCE,
        body=Joint((-9, -22), -8),
        head=Joint((-8, -47), -12),
        feet=(SPLAYED_FEET[0], Joint((12, -5), -30)),
        helmet_lift=8,
    )
    return _shot(aiming, kicked, SITTING)


def _lob(move: EnemyMove) -> Performance:
    aiming = Pose(
        mood=Mood.FIERCE,
        body=Joint((-5, -23), -10),
        head=Joint((-12, -48), -26),
        mortar=Joint(muzzle_of(move), LOB_DEGREES),
        hand=(-25, -42),
        feet=SPLAYED_FEET,
    )
    squashed = replace(
        aiming, body=Joint((-5, -19), -4, (1.12, 0.85)), head=Joint((-11, -40), -12), helmet_lift=8
    )
    spent = replace(squashed, mood=Mood.STRUCK, mortar=Joint((38, -50), -35), helmet_lift=0)
    return _shot(aiming, squashed, spent)


def _shot(aiming: Pose, recoiling: Pose, spent: Pose) -> Performance:
    """Its throat swells as the shot comes nearer."""
    mortar = aiming.mortar
    startup = [
        draw(replace(aiming, throat=swell)) + warning(mortar.at, radius)
        for swell, radius in ((2, 11), (5, 15), (8, 21))
    ]
    fired = draw(replace(recoiling, mortar=mounted(mortar, (-5, 0))))
    return Performance(
        startup,
        [fired + blast(mortar.at, mortar.turn, 1.6)],
        [draw(spent) + puff(on(spent.mortar, (10, -8)), 6), draw(GATHERING)],
    )
