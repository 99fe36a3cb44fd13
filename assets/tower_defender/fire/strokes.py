"""The cartoon's vocabulary: billows, curls, flames, bolts, crystals and stars."""

from collections.abc import Sequence

from assets.bakery.curves import (
    ORIGIN,
    Corner,
    Point,
    between,
    heading,
    open_path,
    polygon,
    smooth,
    toward,
)
from assets.bakery.shapes import disc, star
from assets.bakery.svg import edged, line, placed, shape
from assets.tower_defender.fire.motion import around, scatter, wave
from assets.tower_defender.fire.tones import CURRENT, FIRE, FROST, Tones
from game.tower_defender.content import palette

Lobe = tuple[Point, float]

_PUFF = ((-100, 0.26, 0.68), (5, 0.56, 0.5), (165, 0.62, 0.42), (95, 0.36, 0.36))
"""Each lobe's angle, reach and size. Equal lobes would make a flower."""


def streak(data: str, colour: str, edge: str, width: float) -> str:
    return line(data, edge, width + 1.7) + line(data, colour, width)


def billow(lobes: Sequence[Lobe], tones: Tones, edge: float = 1) -> str:
    """One outline round every lobe, and each lit from the upper left."""

    def layer(size: float, lift: float) -> str:
        return "".join(
            disc((x - radius * lift * 0.7, y - radius * lift), radius * size)
            for (x, y), radius in lobes
        )

    return (
        edged(layer(1, 0), tones.deep, tones.edge, edge)
        + shape(layer(0.84, 0.13), tones.base)
        + shape(layer(0.52, 0.3), tones.bright)
    )


def curl(centre: Point, radius: float, turn: float, colour: str, width: float = 1.2) -> str:
    spiral = [toward(centre, turn + step * 60, radius * (1 - step * 0.11)) for step in range(8)]
    return line(smooth(spiral, closed=False), colour, width)


def puff_lobes(centre: Point, radius: float, turn: float, parting: float) -> list[Lobe]:
    """As `parting` goes to 1, they shrink away from one another, and the smallest vanish."""
    return [
        (toward(centre, turn + angle, radius * (reach + 0.25 * parting)), radius * left)
        for angle, reach, size in _PUFF
        if (left := size - 0.42 * parting) > 0.12
    ]


def puff(radius: float, tones: Tones, turn: float = 0, parting: float = 0) -> str:
    lobes = puff_lobes(ORIGIN, radius, turn, parting)
    centre, size = lobes[0]
    twirl = curl(centre, size * 0.62, turn * 2, tones.deep, 1) if size > 4 else ""
    return billow(lobes, tones, 0.8) + twirl


def flame(height: float, phase: float = 0) -> str:
    """It stands on the origin."""
    sway, lick = 0.13 * wave(phase), 0.09 * wave(phase + 0.3)

    def tongue(size: float) -> str:
        def at(x: float, y: float) -> Point:
            return (x + sway * y * y) * height * size, -(y * size + 0.05 * (1 - size)) * height

        left = [at(-0.34, 0.24), Corner(*at(-0.32, 0.66 + lick)), Corner(*at(-0.18, 0.52))]
        tip = [at(-0.12, 0.76), Corner(*at(0.07, 1 - lick)), at(0.14, 0.7)]
        right = [Corner(*at(0.2, 0.48)), Corner(*at(0.34, 0.6 - lick)), at(0.34, 0.22)]
        return smooth([at(0, 0), *left, *tip, *right])

    return (
        edged(tongue(1), FIRE.deep, FIRE.edge, 0.6)
        + shape(tongue(0.84), FIRE.base)
        + shape(tongue(0.52), FIRE.bright)
    )


def bolt(start: Point, end: Point, seed: float, width: float = 1.6, kinks: int = 3) -> str:
    across = heading(start, end) + 90
    bends = [
        toward(
            between(start, end, (kink + 1) / (kinks + 1)),
            across,
            (-1) ** (kink + int(seed)) * (1.4 + 2.2 * scatter(seed + kink)),
        )
        for kink in range(kinks)
    ]
    data = open_path((start, *bends, end))
    return streak(data, CURRENT.base, CURRENT.edge, width) + line(data, CURRENT.bright, width / 3)


def crystal(foot: Point, degrees: float, length: float) -> str:
    half, shoulder = length * 0.2, length * 0.62
    facet = [ORIGIN, (length, 0), (shoulder, half), (0, half * 0.5)]
    outline = [(0, -half * 0.5), (shoulder, -half), *facet[1:]]
    faces = edged(polygon(outline), FROST.bright, FROST.edge, 0.8) + shape(
        polygon(facet), "#86D8F4"
    )
    return placed(faces, at=foot, turn=degrees)


def twinkle(at: Point, radius: float, tones: Tones, points: int = 4, turn: float = 0) -> str:
    waist = 0.26 if points == 4 else 0.46
    body = edged(star(ORIGIN, radius, radius * waist, points), tones.base, tones.edge, 0.7)
    core = shape(star(ORIGIN, radius * 0.6, radius * waist * 0.6, points), tones.bright)
    return placed(body, core, at=at, turn=turn)


def bang(radius: float, tones: Tones, points: int = 9, turn: float = 0) -> str:
    """A comic's ragged star."""

    def rays(size: float) -> str:
        reaches = (
            0.48 if index % 2 else 0.72 + 0.28 * scatter(index / 2) for index in range(2 * points)
        )
        tips = zip(around(2 * points, turn), reaches, strict=True)
        return polygon([toward(ORIGIN, angle, radius * size * reach) for (_, angle), reach in tips])

    return (
        edged(rays(1), tones.deep, tones.edge, 0.7)
        + shape(rays(0.82), tones.base)
        + shape(rays(0.52), palette.WHITE)
    )


def bubble(at: Point, radius: float, tones: Tones) -> str:
    gleam = disc(toward(at, 235, radius * 0.42), radius * 0.3)
    return edged(disc(at, radius), tones.base, tones.edge, 0.7) + shape(gleam, palette.WHITE)
