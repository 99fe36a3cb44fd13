"""The Mine: a horned sea mine with a winking lamp."""

from collections.abc import Iterable

from assets.bakery.curves import number
from assets.bakery.svg import box, circle, placed, shape
from assets.tower_defender.enamel import BRASS, CHERRY, SKY, WINE, Enamel, ball, domed, wire
from assets.tower_defender.towers.parts import collar, crystal, starburst, twinkle
from assets.tower_defender.towers.poses import Head, Pose
from game.tower_defender.content import palette

CENTRE = (0, -16)


def _hull(pose: Pose, paint: Enamel) -> str:
    is_lit = pose.phase < 0.5
    return (
        ball(CENTRE, 11.5, paint)
        + wire("M-11-14Q0-6 11-14", palette.CREAM, 1.6)
        + starburst((0, -18), 9 * pose.flash, BRASS)
        + ball((0, -18), 3.8, CHERRY if is_lit else WINE)
        + twinkle((-1, -19), 4.5 * pose.wave(0.05))
    )


def _horns(pose: Pose, angles: Iterable[float]) -> str:
    reach = 15 + 2.5 * pose.kick
    horn = box((-1.5, -reach), (3, 8), palette.TIN) + circle((0, -reach), 2.5, palette.BRASS)
    return "".join(placed(horn, at=CENTRE, turn=angle) for angle in angles)


def mine(pose: Pose, paint: Enamel) -> str:
    return collar(radius=9.5) + _horns(pose, range(-80, 81, 40)) + _hull(pose, paint)


def tripwire(pose: Pose, paint: Enamel) -> str:
    posts = wire("M-9-11-15-15V-33M9-11 15-15V-33", palette.TIN, 1.6)
    sag = 1.5 - 5 * pose.kick
    cord = wire(f"M-15-34L0 {number(sag - 36)}L15-34", palette.CHERRY, 1.1)
    bell = domed("M-3.6 6Q-2.4 4-2.4 2A2.4 2.4 0 0 1 2.4 2Q2.4 4 3.6 6Z", BRASS)
    bells = "".join(
        placed(bell, at=(x, sag / 2 - 34.5), turn=pose.wave(x / 30) * 20 + 40 * pose.kick)
        for x in (-7.5, 7.5)
    )
    reels = ball((-15, -33.6), 2.6, CHERRY) + ball((15, -33.6), 2.6, CHERRY)
    body = placed(_horns(pose, (-45, 0, 45)), _hull(pose, paint), scale=0.86)
    return collar(radius=9.5) + posts + body + cord + bells + reels


def ice_mine(pose: Pose, paint: Enamel) -> str:
    icicles = "".join(
        crystal(CENTRE, 6, 20.4 - abs(angle) / 30 + 3 * pose.kick, angle, SKY)
        for angle in (-80, 80, -40, 40, 0)
    )
    cap = "M-10-22A11.6 11.6 0 0 1 10-22Q8-19 6-22.5Q3-21 0-23.5Q-3-20.5-6-22.5Q-8-19-10-22Z"
    return collar(radius=9.5) + icicles + _hull(pose, paint) + shape(cap, palette.WHITE)


HEADS = {"Mine": Head(mine), "Tripwire": Head(tripwire), "Ice Mine": Head(ice_mine)}
