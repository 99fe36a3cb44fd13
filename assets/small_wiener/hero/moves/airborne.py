"""Jumps, flips, walls, the boots and the hook."""

from assets.small_wiener.hero.clips import eased, looping, once
from assets.small_wiener.hero.flourishes import magnetised, thrusting, whirl
from assets.small_wiener.hero.moves.stances import FALLING, GUARD, SQUAT, TUCKED
from assets.small_wiener.hero.pose import Carry, Face, Pose

LEAPING = (
    FALLING.body((-1, -13), (4, -62), -14)
    .head(-22)
    .feet((-5, 2, 75), (3, 0, 65))
    .sword((-9, 14), 142, Carry.BEHIND)
    .free_paw((12, -6))
    .blown(118)
    .tail(125)
)
APEX = (
    FALLING.body((-1, -17), (4, -56), 25)
    .head(0)
    .feet((-5, -6, 40), (11, -12, 5))
    .sword((-13, 9), 174, Carry.BEHIND)
    .free_paw((12, 3))
    .blown(185)
    .tail(175)
)
WHIRLING = TUCKED.before(whirl((0, -36), 36, 150))


def animations() -> dict[str, list[str]]:
    diving = (
        FALLING.body((-2, -10), (2, -57), 22)
        .head(44, Face.GRIT)
        .feet((-4, 4, 80), (3, 3, 75))
        .sword((-12, -5), 246, Carry.BEHIND)
        .free_paw((5, 12))
        .blown(262)
        .tail(235)
    )
    return {
        "jump": once(eased(LEAPING, APEX, 0, 0.25, 0.65, 1)),
        "fall": looping([FALLING, FALLING.free_paw((14, -3)), FALLING.free_paw((13, -2))]),
        "fast-fall": looping([diving, diving.blown(268)]),
        "double-jump": once(_front_flip()),
        "backflip": once(_backflip()),
        "wall-slide": looping(_wall_slide()),
        "wall-jump": once(_wall_jump()),
        "dash": once(_dash()),
        "snap": once(_snap()),
        "hook-throw": once(_hook_throw()),
        "hook-fly": looping(_hook_fly()),
    }


def _front_flip() -> list[Pose]:
    return [
        APEX.toward(TUCKED, 0.6).spun(20),
        *(WHIRLING.spun(spin) for spin in (85, 160, 235)),
        TUCKED.toward(APEX, 0.45).spun(305),
        APEX.spun(350),
    ]


def _backflip() -> list[Pose]:
    arched = (
        LEAPING.body((2, -14), (-3, -58), -70)
        .head(-52, Face.GRIT)
        .feet((-6, -1, 85), (0, 0, 70))
        .sword((12, 9), 50)
        .free_paw((10, -9))
        .blown(100)
    )
    tucked = TUCKED.head(30, Face.GRIT).sword((10, 8), 25).blown(110)
    reaching = FALLING.body((-2, -15), (6, -53), 40).sword((13, 8), 0).two_pawed().blown(150)
    return [
        arched.spun(-15),
        arched.spun(-70),
        arched.toward(tucked, 0.55).spun(-130),
        tucked.spun(-190),
        tucked.spun(-250),
        tucked.toward(reaching, 0.6).spun(-305),
        reaching.spun(-345),
        SQUAT.toward(GUARD, 0.4).blown(190),
    ]


def _wall_slide() -> list[Pose]:
    clinging = (
        FALLING.body((-3, -15), (-1, -55), 30)
        .head(-14, Face.GRIT, way=-1)
        .feet((8, -4, -80), (8, -15, -85))
        .sword((-10, 11), 143, Carry.BEHIND)
        .free_paw((10, -11))
        .blown(250)
    )
    return [clinging.body((-3, -15), (-1, -55 + judder), 30) for judder in (0, 0.7, -0.4)]


def _wall_jump() -> list[Pose]:
    coiled = (
        APEX.body((-2, -16), (10, -48), 30)
        .head(-12, Face.GRIT)
        .feet((-9, -12, 90), (-9, -5, 85))
        .sword((-6, 10), 120, Carry.BEHIND)
        .blown(150)
    )
    sprung = LEAPING.body((-7, -15), (14, -59), -22).feet((-18, -3, 100), (-12, -1, 85)).blown(140)
    return [coiled, *eased(sprung, APEX, 0, 0.4, 0.9)]


def _dash() -> list[Pose]:
    flat = (
        APEX.body((-24, -28), (22, -36), -16)
        .head(0, Face.GRIT)
        .feet((-38, -20, 105), (-37, -27, 115))
        .sword((-13, -3), 190, Carry.BEHIND)
        .free_paw((17, 5))
        .blown(190)
        .tail(185)
    )
    return [
        thrusting(APEX.toward(flat, share), power)
        for share, power in ((1.04, 1.2), (1, 0.9), (0.7, 0.5))
    ]


def _snap() -> list[Pose]:
    pulled = (
        FALLING.body((5, -14), (-13, -54), 25)
        .head(20, Face.GRIT)
        .feet((12, 0, -20), (18, -4, -30))
        .sword((-12, 2), 212, Carry.BEHIND)
        .free_paw((12, -5))
        .blown(225)
    )
    return [
        magnetised(pulled, 1, 0),
        magnetised(pulled.toward(FALLING, 0.5), 1.2, 25),
        magnetised(SQUAT.blown(210), 0.95, -140),
    ]


def _hook_throw() -> list[Pose]:
    wound = APEX.body((1, -13), (-6, -54), -20).feet((-7, 0, 15), (8, -1, 0)).free_paw((-13, -6))
    thrown = wound.body((-2, -13), (3, -55), -10).head(-40, Face.SHOUT).free_paw((18, -11))
    return [wound.head(-18, Face.GRIT).blown(130), thrown, wound.toward(thrown, 0.85).head(-38)]


def _hook_fly() -> list[Pose]:
    reeled = (
        LEAPING.body((-14, -14), (-3, -53), -35)
        .head(-50, Face.GRIT)
        .feet((-25, -3, 105), (-18, 0, 90))
        .sword((-11, 11), 150, Carry.BEHIND)
        .free_paw((13, -14))
        .blown(150)
    )
    return [reeled.feet((-25, -3 - kick, 105), (-18 - kick, 0, 90)) for kick in (0, 2, 1)]
