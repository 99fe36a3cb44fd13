"""The Vertical towers: an umbrella and a snow globe."""

from assets.bakery.curves import toward
from assets.bakery.shapes import disc, spokes
from assets.bakery.svg import clipped, line, placed, shape
from assets.tower_defender.enamel import (
    BRASS,
    COBALT,
    SKY,
    SLATE,
    WHITE,
    Enamel,
    ball,
    domed,
    flat,
    wire,
)
from assets.tower_defender.solids import Section, upright
from assets.tower_defender.towers.motifs import bolt, drop
from assets.tower_defender.towers.parts import band, gleam, marking, starburst
from assets.tower_defender.towers.poses import BUSTLE, Head, Pose
from game.tower_defender.content import palette

GLOBE_CENTRE, GLOBE_RADIUS = (0, -22), 12.5
_CANOPY = "M-16 0Q-15-13 0-14 15-13 16 0Q13-2 10 2.6 5 0 0 4-5 0-10 2.6-13-2-16 0Z"
_PANELS = "M0-14Q-10-10-10 2.6Q-5 0 0 4ZM0-14Q15-13 16 0 13-2 10 2.6 10-10 0-14Z"


def _stand(paint: Enamel, top: float) -> str:
    pole = [Section(4.5, 8, 8, 5.4, paint), band(8, top - 3, 1.7, BRASS)]
    return upright([*pole, Section(top - 3, top, 1.5, 0.9, BRASS)])


def _canopy(pose: Pose, paint: Enamel, stripe: Enamel, height: float, size: float = 1) -> str:
    """It furls as it crouches, and snaps wide open."""
    opened = (size * (1 + 0.3 * pose.kick), size * (1 - 0.25 * pose.kick))
    return placed(domed(_CANOPY, paint), flat(_PANELS, stripe), at=(0, -height), scale=opened)


def _drips(pose: Pose, start: float) -> str:
    fallen = ((-12.5, pose.cycle(0.35)), (12.5, pose.cycle(0.85)))
    return "".join(
        domed(drop((x * (1 + 0.4 * pose.flash), 10 * share - start), 3.8 - 2 * share**3), SKY)
        for x, share in fallen
    )


def rain(pose: Pose, paint: Enamel) -> str:
    return _stand(paint, 36.2) + _drips(pose, 18) + _canopy(pose, paint, WHITE, 19.5)


def storm(pose: Pose, paint: Enamel) -> str:
    rod = starburst((0, -31), 12 * pose.flash, paint) + flat(bolt((0.5, -30), 6.6), paint)
    sparks = "".join(
        flat(bolt((x, -9.5), 4.4 + pose.wave(x / 50) + 2 * pose.flash), paint) for x in (-12, 12)
    )
    return _stand(paint, 26) + sparks + _canopy(pose, SLATE, paint, 16, 0.9) + rod


def monsoon(pose: Pose, paint: Enamel) -> str:
    tiers = _canopy(pose, COBALT, paint, 14, 1.06) + _canopy(pose, paint, WHITE, 27, 0.66)
    return _stand(paint, 34) + _drips(pose, 13) + tiers


def _globe(pose: Pose, paint: Enamel, weather: str) -> str:
    drift = marking("M-13-15Q0-21 13-15V-8H-13Z", palette.WHITE)
    fir = marking("M0-31 4.4-24.5H2.2L6.4-17H-6.4L-2.2-24.5H-4.4Z", palette.TEAL)
    scene = clipped(disc(GLOBE_CENTRE, GLOBE_RADIUS - 0.5), drift, fir, weather)
    globe = ball(GLOBE_CENTRE, GLOBE_RADIUS, COBALT) + scene
    foot = upright([Section(4.5, 9, 9.4, 7.6, paint), band(9, 11, 8.6, BRASS)])
    shaken = placed(placed(globe, at=(0, 12)), at=(0, -12), turn=9 * pose.zeal * pose.wave())
    return foot + shaken


def _flakes(pose: Pose, radius: float, wind: float = 0) -> str:
    columns = ((-9, 0.5), (-5, 0.1), (-2, 0.7), (3, 0.05), (6, 0.6), (9, 0.3))
    flakes = (
        disc((x + wind * (pose.cycle(lead) - 0.5), 17 * pose.cycle(lead) - 34), radius)
        for x, lead in columns
    )
    return marking("".join(flakes), palette.WHITE)


def snow(pose: Pose, _paint: Enamel) -> str:
    return _globe(pose, SKY, _flakes(pose, 1.1 + 0.4 * pose.zeal))


def blizzard(pose: Pose, _paint: Enamel) -> str:
    angles = range(0, 360, 60)
    barbs = "".join(
        spokes(toward((0, 0), angle, 5.4), 0, 2.6, (angle - 55, angle + 55)) for angle in angles
    )
    arms = wire(spokes((0, 0), 0, 8, angles) + barbs, palette.WHITE, 1.3)
    pinwheel = placed(arms, at=(7.6, -27.6), turn=pose.phase * 60 * (2 if pose.zeal else 1))
    gusts = line("M-11-24Q-2-20 8-25T3-29", palette.ICE, 1.2)
    return (
        placed(_globe(pose, SKY, gusts + _flakes(pose, 1.3, 12)), at=(-1, 0), scale=0.92) + pinwheel
    )


def hail(pose: Pose, paint: Enamel) -> str:
    stones = "".join(
        placed(
            shape("M-3.4-1.4-1-3.6 2.6-2.8 3.6 1 .8 3.6-2.8 2.6Z", palette.TIN),
            gleam("M-1.8-.6-.4-1.8 1.2-1.4", 1.5),
            at=(x, y - (1.6 + 3 * pose.zeal) * max(0, pose.wave(lead))),
        )
        for x, y, lead in ((-13.8, -22, 0.2), (-8, -32, 0.5), (8, -32, 0), (13.8, -22, 0.7))
    )
    return _globe(pose, paint, _flakes(pose, 2)) + stones


HEADS = {
    "Rain": Head(rain),
    "Storm": Head(storm),
    "Monsoon": Head(monsoon),
    "Snow": Head(snow, BUSTLE),
    "Blizzard": Head(blizzard, BUSTLE),
    "Hail": Head(hail, BUSTLE),
}
