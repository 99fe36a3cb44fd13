"""The Expand towers: a mace, a boulder on a spring, and a circular saw."""

import math
from collections.abc import Sequence

from assets.bakery.curves import Point, open_path, polygon, toward
from assets.bakery.shapes import star
from assets.bakery.svg import line, placed, shape
from assets.tower_defender.enamel import (
    BRASS,
    CHERRY,
    NIGHT,
    SAND,
    SKY,
    STEEL,
    TAN,
    TIN,
    WHITE,
    WOOD,
    Enamel,
    ball,
    flat,
    wire,
)
from assets.tower_defender.solids import Section, turned, upright
from assets.tower_defender.towers.motifs import bolt, resized
from assets.tower_defender.towers.parts import band, collar, fire, gleam, marking, spring, twinkle
from assets.tower_defender.towers.poses import BUSTLE, Head, Pose
from game.tower_defender.content import palette

MACE_CENTRE, SAW_CENTRE = (0, -17), (0, -21.4)
TEETH = 10
BRIGHT_STEEL = Enamel(palette.WHITE, "#D8E2F0", palette.STEEL)
BASALT = Enamel(palette.WOOD, palette.WALNUT, palette.INK)


def _mace(pose: Pose, paint: Enamel, spike: Sequence[Section], angles: Sequence[float]) -> str:
    def thrust(angle: float, length: float, tilt: float) -> str:
        restless = 0.06 * (pose.wave(angle / 360) - 1)
        axis = toward((0, 0), angle, length * (1 + 0.36 * pose.kick + restless))
        return turned(spike, MACE_CENTRE, axis, tilt)

    behind = "".join(thrust(angle, 1, 0.2) for angle in angles)
    stud = ball(MACE_CENTRE, 2.8, spike[-1].paint)
    return collar(paint) + behind + ball(MACE_CENTRE, 9.6, NIGHT) + stud


def spike(pose: Pose, paint: Enamel) -> str:
    point = [Section(8, 19.4, 4.2, 0, BRASS)]
    return _mace(pose, paint, point, (-90, -42, -138, 6, 174, 52, 128))


def barbs(pose: Pose, paint: Enamel) -> str:
    harpoon = [band(7.5, 13, 1.6, TIN), Section(12, 19.2, 4.2, 0, paint)]
    return _mace(pose, paint, harpoon, (-90, -50, -130, -10, -170, 35, 145))


def flak(pose: Pose, paint: Enamel) -> str:
    shell = [band(7.5, 14, 3.3, BRASS), Section(14, 20.4, 3.3, 0, WHITE)]
    return _mace(pose, paint, shell, (-24, -156, -57, -123, -90))


def _boulder(centre: Point, radius: float, stone: Enamel, cracks: str = palette.INK) -> str:
    def cut(*corners: Point) -> list[Point]:
        return resized(corners, centre, radius / 14)

    outline = cut((-14, 4), (-11, -7), (-1, -12), (10, -8), (14, 1), (9, 10), (-6, 11))
    seams = open_path(cut((-7, 0), (-9, 6))) + open_path(cut((9, -6), (4, -1), (-1, 3), (0, 8)))
    return (
        shape(polygon(outline), stone.base)
        + marking(polygon(cut((-11, -7), (-1, -12), (10, -8), (4, -1), (-7, 0))), stone.lit)
        + marking(polygon(cut((4, -1), (10, -8), (14, 1), (9, 10), (2, 10.4))), stone.shaded)
        + line(seams, cracks, 0.8 if cracks == palette.INK else 2)
        + gleam(open_path(cut((-9, -6), (-2, -9.6))))
    )


def _sprung(pose: Pose, paint: Enamel, load: str) -> str:
    """The load is drawn about the top of the spring."""
    top = 17 + 7 * pose.kick + round(0.9 * (pose.wave(0.25) - 1))
    pile = placed(load, at=(0, -top), turn=-8 * pose.kick)
    return collar(paint, 9.6) + spring(7, top + 1, palette.BRASS, 5.4) + pile


def rock(pose: Pose, paint: Enamel) -> str:
    return _sprung(pose, paint, _boulder((0, -6), 15.5, TAN))


def landslide(pose: Pose, paint: Enamel) -> str:
    heap = _boulder((0, -11.5 - 3 * pose.flash), 9.4, SAND)
    heap += _boulder((8.2, -2.5), 9, WOOD) + _boulder((-8, -2), 9.4, TAN)
    return _sprung(pose, paint, heap)


def magma(pose: Pose, paint: Enamel) -> str:
    flames = "".join(
        fire((x, -7), 10, height, pose.wave(x / 21)) for x, height in ((-8, 10), (8, 11), (0, 12.5))
    )
    heat = palette.ORANGE if pose.wave() < 0.3 else palette.BRASS
    return _sprung(pose, paint, flames + _boulder((0, -3.5), 12.5, BASALT, heat))


def _blade(
    pose: Pose, centre: Point, radii: Point, steel: Enamel = BRIGHT_STEEL, way: int = 1
) -> str:
    """At work it turns by two teeth a loop, which is as fast as six frames can show."""
    pitch = 360 / TEETH
    turn = pose.phase * pitch * (2 if pose.zeal else 1)
    rim = [
        toward((0, 0), turn + (tooth + share) * pitch, reach)
        for tooth in range(TEETH)
        for share, reach in ((0, 0.74), (0.7, 0.96), (0.98, 1))
    ]
    size = (radii[0] * way, radii[1])
    streaks = "".join(
        open_path(
            resized(
                [toward((0, 0), start + swept, 0.58) for swept in range(0, 81, 16)], centre, size
            )
        )
        for start in (190, 10)
    )
    edge = shape(polygon(resized(rim, (centre[0], centre[1] + 1.3), size)), palette.SLATE)
    return edge + flat(polygon(resized(rim, centre, size)), steel) + line(streaks, steel.shaded, 1)


def _standing(pose: Pose, paint: Enamel, steel: Enamel) -> str:
    blade = _blade(pose, SAW_CENTRE, (15, 15), steel)
    return upright([band(4.5, 9, 8, paint)]) + blade + ball(SAW_CENTRE, 6, CHERRY)


def saw(pose: Pose, paint: Enamel) -> str:
    return _standing(pose, paint, BRIGHT_STEEL) + shape(star(SAW_CENTRE, 3, 2.6, 3), palette.BRASS)


def twin_saw(pose: Pose, paint: Enamel) -> str:
    yoke = wire("M-8-20 0-12 8-26", palette.BRASS, 2.6)
    blades = "".join(
        _blade(pose, at, (9.8, 9.8), way=way) + ball(at, 4, CHERRY)
        for at, way in (((7.6, -26.5), 1), ((-7.6, -20), -1))
    )
    return upright([band(4.5, 10, 8, paint)]) + yoke + blades


def buzz_saw(pose: Pose, paint: Enamel) -> str:
    sparks = "".join(
        twinkle((12 * math.cos(turn), 12 * math.sin(turn) - 21), 4 + 2 * pose.zeal, palette.SKY)
        for turn in (pose.phase * math.pi + 0.6, (pose.phase + 1) * math.pi + 0.6)
    )
    return _standing(pose, STEEL, paint) + flat(bolt(SAW_CENTRE, 7.2), SKY) + sparks


HEADS = {
    "Spike": Head(spike, springiness=0.05),
    "Barbs": Head(barbs, springiness=0.05),
    "Flak": Head(flak, springiness=0.05),
    "Rock": Head(rock, springiness=0.08),
    "Landslide": Head(landslide, springiness=0.08),
    "Magma": Head(magma, springiness=0.08),
    "Saw": Head(saw, BUSTLE),
    "Twin Saw": Head(twin_saw, BUSTLE),
    "Buzz Saw": Head(buzz_saw, BUSTLE),
}
