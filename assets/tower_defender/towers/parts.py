"""Small pieces that many heads share. They are for `inked` toys."""

from assets.bakery.curves import Point, open_path, polygon
from assets.bakery.shapes import star
from assets.bakery.svg import line, placed, shape
from assets.tower_defender.enamel import ICE, ORANGE, STEEL, Enamel, domed, flat, unlined, wire
from assets.tower_defender.solids import Section, upright
from assets.tower_defender.towers.motifs import billow, flame, resized, zigzag
from game.tower_defender.content import palette

DECK = 4
"""The height of a base's top, at every level."""


def collar(paint: Enamel = STEEL, radius: float = 8.5) -> str:
    return upright([Section(DECK, DECK + 3, radius, radius - 0.6, paint)])


def band(start: float, end: float, radius: float, paint: Enamel) -> Section:
    return Section(start, end, radius, radius, paint)


def dome(start: float, end: float, radius: float, paint: Enamel) -> Section:
    return Section(start, end, radius, 0, paint, is_domed=True)


def marking(outline: str, colour: str) -> str:
    return unlined(shape(outline, colour))


def gleam(data: str, width: float = 1.2) -> str:
    return line(data, palette.WHITE, width)


def fire(foot: Point, width: float, height: float, lean: float = 0, lick: float = 0) -> str:
    heart = flame((foot[0], foot[1] - height * 0.05), width * 0.56, height * 0.6, -lean, -lick)
    return flat(flame(foot, width, height, lean, lick), ORANGE) + marking(heart, palette.LEMON)


def crystal(foot: Point, width: float, height: float, turn: float = 0, paint: Enamel = ICE) -> str:
    size, shoulder = (width / 2, height), width * 0.7 / height - 1
    lit = resized([(-0.6, 0), (-1, shoulder), (0, -1)], (0, 0), size)
    shaded = resized([(0, -1), (1, shoulder), (0.6, 0)], (0, 0), size)
    return placed(
        shape(polygon([*lit, *shaded]), paint.base),
        marking(polygon([*shaded, (0, 0)]), paint.shaded),
        gleam(open_path(resized([(-0.34, -0.3), (-0.48, shoulder)], (0, 0), size)), 1.1),
        at=foot,
        turn=turn,
    )


def puff(centre: Point, radii: Point, paint: Enamel) -> str:
    shine = open_path(resized([(-0.46, -0.3), (-0.36, -0.58), (-0.14, -0.68)], centre, radii))
    return domed(billow(centre, radii), paint) + gleam(shine, 1)


def twinkle(centre: Point, radius: float, colour: str = palette.WHITE) -> str:
    """Nothing, once it is too small to see."""
    return marking(star(centre, radius, radius * 0.3, 4), colour) if radius > 0.8 else ""


def starburst(centre: Point, radius: float, paint: Enamel) -> str:
    """The flash of firing. Nothing, once it is too small to see."""
    if radius < 3:
        return ""
    core = marking(star(centre, radius * 0.62, radius * 0.34, 8), palette.WHITE)
    return shape(star(centre, radius, radius * 0.55, 8), paint.base) + core


def spring(bottom: float, top: float, colour: str, radius: float = 4.5) -> str:
    return wire(zigzag((0, -bottom), (0, -top), (radius, 0), 4), colour, 1.5)
