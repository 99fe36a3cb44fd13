"""How a knight takes a hit, falls and gets up."""

from dataclasses import replace

from assets.small_wiener.knight.keyframes import (
    blend,
    tween,
)
from assets.small_wiener.knight.pose import Body, Face, Foot, Grip, Paw, Pose, Trail
from assets.small_wiener.knight.stances import GUARD, OPEN, SHIELD
from game.small_wiener.content.enemies import Guard

_HIT_HIGH = Pose(
    Body(-2, -28, -23, -36, 0, 1.06),
    Foot(-15),
    Foot(16, -7, -35),
    Grip(-27, -33, -6, 36),
    Paw(24, -68),
    Trail(-5, 0.5, 45),
    Face.STRUCK,
)
_HIT_LOW = Pose(
    Body(-15, -30, 33, 30, 0, 0.9),
    Foot(-14, -1, 20),
    Foot(8, -5, -25),
    Grip(-8, -32, 11, 24),
    Paw(38, -40),
    Trail(48, 0.4, 48),
    Face.STRUCK,
)
_REELING_BACK = Pose(
    Body(1, -24, -16, -26),
    Foot(-14),
    Foot(14, -1, -20),
    Grip(-33, -28, 158, -4),
    Paw(30, -46),
    Trail(-14, 0.3, -25),
    Face.DAZED,
    sees_stars=True,
)
_REELING_FORWARD = replace(
    _REELING_BACK,
    body=Body(-3, -23, 7, 17),
    far_foot=Foot(14),
    grip=Grip(-27, -28, 158, 0),
    paw=Paw(26, -26),
    trail=Trail(-10, 0.5, 12),
)
_ARCHED = Pose(
    Body(4, -33, -12, -36, 0, 1.1),
    Foot(-13, -12, 60),
    Foot(6, -7, 50),
    Grip(-16, -37, 22, 30),
    Paw(29, -58),
    Trail(-6, 0.3, -25),
    Face.STRUCK,
    spin=-14,
)
_WEIGHTLESS = Pose(
    Body(0, -29, -6, -20),
    Foot(-6, -3, 25),
    Foot(19, -8, 0),
    Grip(-4, -38, 40, 20),
    Paw(33, -70),
    Trail(-15, -0.4, 5),
    Face.STRUCK,
    spin=-58,
)
_FALLING = Pose(
    Body(-2, -28, 4, 12),
    Foot(14, -6, -20),
    Foot(27, -22, -55),
    Grip(5, -40, 42, 14),
    Paw(38, -70),
    Trail(-62, -0.7, 40),
    Face.DAZED,
    spin=-78,
)
_KICKING = replace(
    _FALLING,
    near_foot=Foot(22, -20, -55),
    far_foot=Foot(20, -3, -10),
    grip=Grip(9, -42, 32, 14),
    paw=Paw(39, -52),
    trail=Trail(-76, -0.4, 15),
    spin=-88,
)
_FOLDED = Pose(
    Body(-10, -32, 24, 36, 0, 0.88),
    Foot(12, -12, -35),
    Foot(25, -24, -60),
    Grip(2, -42, 22, 20),
    Paw(40, -48),
    Trail(-62, -0.6, 50),
    Face.STRUCK,
    spin=-48,
)
_SLAMMED = Pose(
    Body(17, -16, -86, -62, 0.5, 1.1),
    Foot(32, -36, -130),
    Foot(43, -29, -100),
    Grip(-4, -26, -40, 18),
    Paw(-14, -55),
    Trail(205, 0.5, 30),
    Face.STRUCK,
)
_FLAT = Pose(
    Body(17, -16, -83, -74, 0.45),
    Foot(47, -8, -72),
    Foot(56, -13, -84),
    Grip(10, -7, -9, 38),
    Paw(8, -36),
    Trail(170, 0.1, 55),
    Face.DAZED,
)
_BOUNCED = replace(blend(_SLAMMED, _FLAT, 0.5), body=Body(17, -25, -90, -82, 0.4))
_SITTING = Pose(
    Body(6, -11, -28, -6),
    Foot(30, -5, -66),
    Foot(39, -6, -72),
    Grip(-20, -11, -7, 40),
    Paw(26, -34),
    Trail(10, 0.6, -25),
    Face.DAZED,
)
_CROUCHED = Pose(
    Body(-4, -16, 25, 22, 0, 0.93),
    Foot(-13),
    Foot(12),
    Grip(-10, -22, 1, 26),
    Paw(31, -9),
    Trail(22, 0.7, 25),
)
_SPRUNG = replace(
    OPEN,
    body=Body(-1, -31, -4, -7, 0, 1.06),
    grip=Grip(-19, -40, 15, 25),
    paw=Paw(27, -47),
    trail=Trail(-20, 0.6, -22),
)


def _recoil(stance: Pose, hit: Pose) -> list[Pose]:
    settling = replace(blend(stance, hit, 0.22), face=Face.BLANK)
    return [replace(hit, burst=0.3), replace(blend(stance, hit, 0.7), burst=0.9), settling]


def _flinches(guard: Guard, stance: Pose) -> dict[str, list[Pose]]:
    """It keeps hold of any shield. Only a broken guard or a launch knocks that away."""
    return {
        f"{guard}-{name}": [replace(pose, hold=stance.hold) for pose in _recoil(stance, hit)]
        for name, hit in (("hurt", _HIT_HIGH), ("hurt-low", _HIT_LOW))
    }


def _reeling() -> list[Pose]:
    """The head lags the body, so that it rolls in a circle."""
    sways, nods = tween(_REELING_BACK, _REELING_FORWARD, 0, 0.5, 1, 0.5), (-14, -24, 6, 18)
    return [
        replace(pose, body=pose.body._replace(nod=nod))
        for pose, nod in zip(sways, nods, strict=True)
    ]


REACTIONS = {
    **_flinches(Guard.NONE, OPEN),
    **_flinches(Guard.ORDINARY, GUARD),
    **_flinches(Guard.SHIELD, SHIELD),
    "broken": _reeling(),
    "launched": tween(_ARCHED, _WEIGHTLESS, 0, 0.45, 1),
    "tumble": tween(_FALLING, _KICKING, 0, 0.6, 1, 0.35),
    "juggled": [replace(_FOLDED, burst=0.3), replace(blend(_FALLING, _FOLDED, 0.6), burst=0.9)],
    "down": [_SLAMMED, _BOUNCED, _FLAT],
    "rise": [_SITTING, blend(_SITTING, _CROUCHED, 0.7), blend(OPEN, _CROUCHED, 0.75), _SPRUNG],
}
