"""The Crow hovers, throws its wings high before a swoop, and draws its head back to spit."""

from dataclasses import replace

from assets.bakery.curves import toward
from assets.bakery.recipes import Sprite
from assets.small_wiener.beasts.crow.rig import BEAK_TIP, RAISED, Pose, Wing, draw
from assets.small_wiener.beasts.faces import Mood
from assets.small_wiener.beasts.marks import blast, bow_wave, muzzle_of, reach_of, streak, warning
from assets.small_wiener.beasts.puppet import spun
from assets.small_wiener.beasts.repertoire import Mishaps, Performance, named
from assets.small_wiener.ink import Joint
from assets.small_wiener.knight.skeleton import on
from game.small_wiener.content.bestiary import CROW
from game.small_wiener.content.enemy_moves import EnemyMove

DIVE_DEGREES = 36
SPIT_DEGREES = 42

LEVEL, DOWN, FOLDING = Wing(-150, 46, 0.4), Wing(100, 44, -0.62), Wing(150, 36, -0.5)
FLAP = ((RAISED, 2), (LEVEL, 0), (DOWN, -3), (FOLDING, -2), (Wing(-128, 40, 0.55), 1))
"""The wing, and how far the body sinks."""
HOVERING = Pose()
FLYING = Pose(body=Joint((-3, -24), 4), head=Joint((16, -28), 10), legs=65)

STRUCK = Pose(
    mood=Mood.STRUCK,
    body=Joint((-5, -22), -45),
    head=Joint((0, -39), -34),
    wing=Wing(-95, 44, 0.7),
    far_wing=Wing(55, 44, -0.6),
    legs=-20,
    tail=25,
)
DROOPING = Pose(
    mood=Mood.DAZED,
    body=Joint((-3, -19), -24),
    head=Joint((12, -30), 26),
    wing=Wing(140, 27, -0.6),
    tail=22,
)
BRAKING = Pose(
    body=Joint((-2, -24), -52), head=Joint((7, -40), 4), wing=Wing(-78, 50, 0.7), legs=-5, beak=20
)
MISHAPS = Mishaps(
    hurt=[STRUCK, replace(HOVERING, mood=Mood.STRUCK, head=Joint((9, -36), -12), wing=LEVEL)],
    broken=[DROOPING, replace(DROOPING, head=Joint((10, -33), 2), wing=Wing(165, 27, -0.6))],
    stars_at=(8, -58),
    flailing=replace(STRUCK, body=Joint((-2, -22), -20), head=Joint((11, -34), -22)),
    down=Pose(
        spun(180, 24, (0, 10)),
        Mood.DAZED,
        Joint((0, -24)),
        Joint((20, -20), 6),
        Wing(178, 28, -0.3),
        legs=0,
    ),
    rise=[DROOPING, replace(HOVERING, wing=RAISED)],
)


def recipes() -> list[Sprite]:
    animations = {
        "open": _flapping(HOVERING),
        "walk": _flapping(FLYING),
        **MISHAPS.animations(draw, CROW),
    }
    return named(CROW, animations, {"swoop": _swoop, "spit": _spit})


def _flapping(pose: Pose) -> list[str]:
    return [draw(replace(pose, wing=wing, whole=Joint((0, sink)))) for wing, sink in FLAP]


def _warned(pose: Pose, radius: float) -> str:
    return draw(pose) + warning(on(pose.head, BEAK_TIP), radius)


def _swoop(move: EnemyMove) -> Performance:
    reach = reach_of(move)
    poised = Pose(
        mood=Mood.FIERCE,
        body=Joint((-4, -29), 42),
        head=Joint((9, -18), DIVE_DEGREES),
        wing=Wing(-150, 48, 0.55),
        far_wing=Wing(-112, 48, -0.55),
        legs=50,
    )
    diving = replace(
        poised,
        body=Joint((-4, -29), DIVE_DEGREES),
        head=Joint((11, -19), DIVE_DEGREES - 6),
        wing=Wing(-160, 42, 0.3),
        far_wing=Wing(-138, 40, 0.3),
        legs=80,
    )
    cocked = replace(poised, wing=Wing(-158, 50, 0.35), far_wing=Wing(-128, 50, -0.35))
    middle = (reach.low + reach.high) / 2

    def rush(depth: float, trail: float) -> str:
        wave = spun(DIVE_DEGREES - 6, middle, (3, -2)).holding(bow_wave(reach, depth))
        wake = "".join(streak(tip, DIVE_DEGREES, trail, 3) for tip in ((-16, -12), (8, -46)))
        return wave + wake + draw(diving)

    return Performance(
        [_warned(poised, 8), _warned(poised, 12), _warned(cocked, 16)],
        [rush(20, 26), rush(15, 38)],
        [draw(BRAKING), draw(replace(BRAKING, wing=Wing(105, 42, -0.6))), draw(HOVERING)],
    )


def _spit(move: EnemyMove) -> Performance:
    muzzle = muzzle_of(move)
    hawking = Pose(
        mood=Mood.FIERCE,
        body=Joint((0, -22), -58, (1, 1.15)),
        head=Joint((1, -52), -48),
        wing=Wing(-150, 46, 0.4),
        far_wing=Wing(95, 42, -0.4),
        beak=34,
        legs=40,
    )
    sighting = replace(hawking, head=Joint((2, -48), 22), beak=20)
    spitting = Pose(
        mood=Mood.FIERCE,
        body=Joint((-6, -26), 12),
        head=Joint(toward(muzzle, SPIT_DEGREES + 8, -21), SPIT_DEGREES - 14),
        wing=RAISED,
        beak=38,
    )
    return Performance(
        [_warned(hawking, 8), _warned(hawking, 12), _warned(sighting, 15)],
        [draw(spitting) + blast(muzzle, SPIT_DEGREES, 0.9)],
        [
            draw(replace(spitting, mood=Mood.STRUCK, wing=DOWN)),
            draw(replace(HOVERING, wing=FOLDING)),
        ],
    )
