"""Blows that land."""

from assets.bakery.curves import ORIGIN, polygon, toward
from assets.bakery.svg import circle, group, line, placed, shape
from assets.small_wiener.effects.lights import FIRE, MENACE, Light
from assets.small_wiener.effects.marks import (
    arc,
    cored,
    even_rays,
    hollowed,
    needle,
    ring,
    solid,
    spread,
    starburst,
)
from assets.small_wiener.effects.spray import Spray
from game.small_wiener.content.palette import BRASS, DANGER, FLAME, MOON, SCARF, TAN, UMBER, WINE

LIGHT_RAYS = ((-8, 33), (48, 17), (104, 23), (172, 22), (228, 15), (284, 26))
MEDIUM_RAYS = (
    (-4, 46),
    (30, 27),
    (66, 36),
    (118, 43),
    (160, 22),
    (194, 30),
    (240, 25),
    (298, 48),
    (328, 26),
)
HEAVY_RAYS = (
    *((0, 76), (20, 42), (42, 62), (72, 36), (100, 56), (134, 34), (158, 46)),
    *((184, 50), (212, 32), (238, 52), (266, 38), (288, 64), (314, 40), (336, 60)),
)
PLUME_RAYS = (
    (0, 70),
    (17, 42),
    (38, 46),
    (88, 28),
    (140, 17),
    (180, 24),
    (220, 17),
    (272, 28),
    (324, 50),
    (344, 44),
)
HURT_REACHES = (44, 27, 38, 24, 46, 29, 36, 25, 45, 28, 37)

CINNABAR = Light(WINE, SCARF, FLAME)


def light(progress: float) -> str:
    sparks = Spray(4, 38, 66, fan=80).sparks(progress, FIRE, 12)
    return sparks + starburst(LIGHT_RAYS, 5.5, FIRE, progress)


def medium(progress: float) -> str:
    sparks = Spray(7, 50, 92, fan=90).sparks(progress, FIRE, 18, 3.5)
    wave = arc(spread(27, 52, progress), 0, 190, 9 * (1 - progress) ** 2, FIRE)
    return (wave if progress < 0.6 else "") + sparks + starburst(MEDIUM_RAYS, 9, FIRE, progress)


def heavy(progress: float) -> str:
    radius, left = spread(44, 74, progress), 1 - progress
    wave = ring((radius * 0.78, radius), 7 * left**2, FIRE, lean=(0.9, 0))
    cut = needle((-72 + 150 * progress, 0), (spread(92, 128, progress), 0), 9 * left**2, FIRE)
    return (
        (wave if progress < 0.7 else "")
        + Spray(11, 76, 128, fan=110, fall=10).sparks(progress, FIRE, 26, 4.5)
        + placed(cut, turn=-14)
        + starburst(HEAVY_RAYS, 15, FIRE, progress)
    )


def upward(progress: float) -> str:
    return placed(_plume(progress), turn=-84)


def downward(progress: float) -> str:
    return placed(_plume(progress), turn=86)


def _plume(progress: float) -> str:
    left = 1 - progress
    hoop = ring((spread(10, 15, progress), spread(32, 50, progress)), 4 * left, FIRE, (0.9, 0))
    return (
        (placed(hoop, at=(spread(16, 34, progress), 0)) if progress < 0.6 else "")
        + Spray(7, 66, 116, fan=56).sparks(progress, FIRE, 24, 3.5)
        + starburst(PLUME_RAYS, 9, FIRE, progress)
    )


def punish(progress: float) -> str:
    """It is hollow, to go around a hit."""
    radius, width, turn = spread(52, 76, progress), 9 * (1 - progress) ** 1.5, 14 * progress

    def saw(reach: float, tooth: float) -> str:
        profile = ((0, reach), (20, reach + tooth), (17, reach + tooth * 0.1))
        return polygon(
            [
                toward(ORIGIN, turn + start + on, reach)
                for start in range(0, 360, 30)
                for on, reach in profile
            ]
        )

    teeth = 16 * (1 - progress * 0.6)
    if progress > 0.6:
        return "".join(
            arc(radius + 3, turn + angle + 12, 26 * (1.3 - progress), width + 1.5, CINNABAR)
            for angle in range(0, 360, 30)
        )
    blade = solid(saw(radius, teeth), CINNABAR) + shape(
        saw(radius - width * 0.6, teeth * 0.5), FLAME
    )
    return hollowed(saw(radius - width, teeth * 0.2), blade)


def stuffing(progress: float) -> str:
    lobes = (((-3.5, 1), 3.4), ((0, -1.5), 4.2), ((4, 0.8), 3.2), ((0.4, 2.4), 3))
    tuft = (
        group(*(circle(at, radius, UMBER) for at, radius in lobes), stroke=UMBER, stroke_width=1.4)
        + "".join(circle(at, radius, TAN) for at, radius in lobes)
        + circle((-0.4, -2), 2.8, MOON)
    )
    straw = line("M-5 1Q0-2 5 0", BRASS, 2.4) + line("M-5 .6Q0-2.4 5-.4", FLAME, 1.2)
    straws = Spray(6, 30, 80, -24, 150, fall=30).tumbling(progress, straw)
    tufts = Spray(6, 30, 72, -30, 160, fall=26, lasting=4)
    return straws + tufts.tumbling(progress, placed(tuft, scale=1.2), placed(tuft, scale=0.85))


def hurt(progress: float) -> str:
    """Hooked like broken glass, where Art's own hits are smooth."""
    rays = even_rays(HURT_REACHES, turn=8)
    outline = polygon(
        [
            toward(ORIGIN, angle + on, length * share)
            for angle, length in rays
            for on, share in ((-16, 0.4), (-3, 0.66), (-9, 0.7), (6, 1.1), (5, 0.74), (11, 0.7))
        ]
    )
    if progress < 0.3:
        star = solid(outline, MENACE) + placed(
            cored(outline, Light(SCARF, SCARF, MOON)), scale=0.68
        )
        burst = placed(star, scale=1 + progress)
        return hollowed(
            polygon([toward(ORIGIN, angle, length * progress * 3.6) for angle, length in rays]),
            burst,
        )
    bolt = "M-11 0L-1-4 0-1 11-2 1 4 0 1Z"
    bolts = (solid(bolt, MENACE), solid(bolt, Light(WINE, SCARF, DANGER)))
    return "".join(
        placed(
            bolts[index % 2],
            at=toward(ORIGIN, angle, length * spread(0.6, 1.5, progress)),
            turn=angle,
            scale=1.7 * (1.08 - progress),
        )
        for index, (angle, length) in enumerate(rays)
    )
