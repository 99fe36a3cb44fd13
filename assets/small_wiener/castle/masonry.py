"""The stone that Art walks on: a dark core, and the strips and corners that light its edges.

Every strip loops, and is made of whole stones, so that it can be laid over any other without a
seam. Pieces for the side of a mass have the air on their left.
"""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.svg import box, line, placed, shape
from assets.small_wiener.castle.stones import LIP, ashlar, capstone
from assets.small_wiener.castle.theme import Theme, looping, mixed
from game.small_wiener.content.palette import INK

COURSE = 24
STRIP_LENGTH = 1120
WALL_COURSES = 20
CORE = Bounds(0, 0, 1152, 22 * COURSE)
CORE_LIGHT = 0.2
"""From 0, as dark as mortar, to 1, full in the moon."""
CORE_COURSES = 5
"""The rest are these again, slid sideways, which costs almost nothing to download."""
FLOOR_LIGHTS = (0.92, 0.74, 0.52, 0.34)
CEILING_LIGHTS = (0.5, 0.32)


def recipes(theme: Theme) -> list[Sprite]:
    wall = Bounds(0, 0, 96, WALL_COURSES * COURSE)
    pieces = {
        "core": (_core(theme), CORE),
        "floor": (floor(theme), Bounds(0, 0, STRIP_LENGTH, LIP + 4 * COURSE)),
        "ceiling": (_ceiling(theme), Bounds(0, -64, STRIP_LENGTH, 64)),
        "wall": (_wall(theme), wall),
        "quoins": (quoins(theme), wall),
        "floor-end": (floor_end(theme), Bounds(-6, -2, 44, 36)),
        "ceiling-end": (_ceiling_end(theme), Bounds(-4, -28, 40, 32)),
        "floor-nook": (_nook(theme, FLOOR_LIGHTS), Bounds(-32, 0, 128, 112)),
        "ceiling-nook": (_ceiling_nook(theme), Bounds(-32, -64, 128, 64)),
    }
    return [Sprite(f"{theme.name}-{name}", [art], bounds) for name, (art, bounds) in pieces.items()]


def floor(theme: Theme) -> str:
    chance = Random(5)
    body = "".join(
        _course(theme, LIP + row * COURSE, STRIP_LENGTH, light, chance)
        for row, light in enumerate(FLOOR_LIGHTS)
    )
    lip = "".join(capstone(theme, x, width, chance) for x, width in _spans(STRIP_LENGTH, chance))
    overhang = box((0, LIP), (STRIP_LENGTH, 7), INK, opacity=0.5)
    return looping(body, (STRIP_LENGTH, 0)) + overhang + looping(lip, (STRIP_LENGTH, 0))


def floor_end(theme: Theme) -> str:
    corbel = shape("M-1 15h18v6l-8 3-3 7H0Z", theme.stone.base, stroke=INK, stroke_width=2)
    return corbel + line("M2 20v7", theme.stone.rim, 1.3) + capstone(theme, -4, 36, Random(1))


def quoins(theme: Theme) -> str:
    """Long and short by turns, with a cold edge that shows a wall can be kicked."""
    chance = Random(8)
    drawing = ""
    for row in range(WALL_COURSES):
        y, width = row * COURSE, (30 if row % 2 else 19) + chance.randint(-2, 2)
        edge = mixed(theme.stone.rim, theme.haze, chance.uniform(0.1, 0.6))
        drawing += ashlar(theme, (0, y), (width, COURSE), chance.uniform(0.9, 1.12), chance)
        drawing += line(f"M3 {y + 5}v{chance.randint(12, 15)}", edge, 2)
    return drawing


def _core(theme: Theme) -> str:
    chance = Random(2)
    period = (CORE.width, 0)
    courses = cycle(
        [_course(theme, 0, CORE.width, CORE_LIGHT, chance) for _ in range(CORE_COURSES)]
    )
    return "".join(
        placed(looping(next(courses), period), at=(chance.randrange(CORE.width - 64), y))
        for y in range(0, CORE.height, COURSE)
    )


def _ceiling(theme: Theme) -> str:
    chance = Random(6)
    drawing = "".join(
        _course(theme, -LIP - (row + 1) * COURSE, STRIP_LENGTH, light, chance)
        for row, light in enumerate(CEILING_LIGHTS)
    )
    for x, width in _spans(STRIP_LENGTH, chance):
        drawing += ashlar(theme, (x, -LIP), (width, LIP), chance.uniform(0.7, 0.9), chance)
        drawing += line(f"M{x + 5} -3h{width - 10}", theme.far, 1.6)
    return looping(drawing, (STRIP_LENGTH, 0))


def _ceiling_end(theme: Theme) -> str:
    return ashlar(theme, (-2, -20), (32, 22), 1, Random(4))


def _wall(theme: Theme) -> str:
    chance = Random(9)
    drawing = ""
    for y in range(0, WALL_COURSES * COURSE, COURSE):
        joint = chance.randint(42, 62)
        outer_light = chance.uniform(0.55, 0.8)
        drawing += ashlar(theme, (0, y), (joint, COURSE), outer_light, chance)
        drawing += ashlar(theme, (joint, y), (32, COURSE), outer_light - 0.3, chance)
    return drawing


def _nook(theme: Theme, lights: tuple[float, ...]) -> str:
    """Carries a floor's light a little way under the wall that stands on it, to its right."""
    chance = Random(3)
    drawing = ashlar(theme, (0, 0), (44, LIP), lights[1], chance)
    for row, light in enumerate(lights):
        x = -26 if row % 2 else -12
        for fading in (0.85, 0.55):
            width = chance.randint(38, 50)
            corner = (x, LIP + row * COURSE)
            drawing += ashlar(theme, corner, (width, COURSE), light * fading, chance)
            x += width
    return drawing


def _ceiling_nook(theme: Theme) -> str:
    return placed(_nook(theme, CEILING_LIGHTS), scale=(1, -1))


def _spans(length: int, chance: Random) -> Iterator[tuple[int, int]]:
    """The left edges and widths of stones that fill `length` exactly."""
    x = chance.randrange(40)
    end = x + length
    while x < end:
        width = chance.choice((32, 40, 48, 62))
        width = end - x if end - x - width < 22 else width
        yield x, width
        x += width


def _course(theme: Theme, y: int, length: int, light: float, chance: Random) -> str:
    return "".join(
        ashlar(theme, (x, y), (width, COURSE), light * chance.uniform(0.68, 1.15), chance)
        for x, width in _spans(length, chance)
    )
