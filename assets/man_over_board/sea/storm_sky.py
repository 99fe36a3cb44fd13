"""Banks of cloud, rain and lightning."""

from itertools import pairwise, product
from random import Random

from assets.bakery.curves import Point, number, pair, polygon
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.svg import box, glow, group, line, shape
from assets.man_over_board.paper import Edge, Paper, Shadow
from assets.man_over_board.sea.palettes import STORM
from assets.man_over_board.sea.sky import coast
from assets.man_over_board.sea.stage import SPRITE_SHADOW, WIDTH, subpixel_steps
from game.man_over_board.content.layout import WATERLINE_Y

CLEARING = "#7F908C"
"""The last of the light, low down, against which the boat and the waves show."""

RAIN = "#DDE9EA"
RAIN_TILE = Bounds(0, 0, 480, 160)
RAIN_SLANT = (5, 10)
"""The way that the game moves the tile."""
BOLT_CORE = "#FFFFFF"
BOLT_RIM = "#FFE98A"
BOLT_FRAMES = 7
# fmt: off
FORKS = (
    (((366, 4), (346, 52), (361, 50), (338, 88), (351, 85), (332, 132)), 15),
    (((350, 42), (316, 60), (324, 64), (296, 88), (302, 90), (286, 112)), 8),
    (((319, 58), (298, 62), (300, 66), (280, 72)), 3.5),
)
"""The corners of each, and its width at the top."""
# fmt: on

BILLOW = Paper(
    Shadow((-1, 3), 0, SPRITE_SHADOW, 0.2), lit=Edge((0, -1.3), RAIN, 0.3), margin_percent=20
)
ROCK = Paper(lit=Edge((0, 1), RAIN, 0.3))


def scenery() -> str:
    return (
        box((0, 0), (WIDTH, WATERLINE_Y), CLEARING)
        + glow((620, 104), (250, 46), "#E4E3BE", 0.85)
        + _bank(80, WIDTH, 17, "#5E6C74")
        + _bank(60, WIDTH, 13, "#48545F")
        + coast(STORM, far="#2F3C44", near="#202B33", finish=ROCK)
    )


def recipes() -> list[Sprite]:
    fading = [_bolt(1 - (frame / BOLT_FRAMES) ** 2) for frame in range(BOLT_FRAMES)]
    return [
        _cloud_tile("cloud-far", 36, 7, "#353F4D", steps_per_pixel=2),
        _cloud_tile("cloud-near", 12, 5, "#232A38", steps_per_pixel=1),
        Sprite(STORM.name("rain"), [_rain()], RAIN_TILE),
        Sprite(STORM.name("lightning"), fading, Bounds(238, 0, 200, 140)),
    ]


def _cloud_tile(subject: str, y: int, lobes: int, colour: str, steps_per_pixel: int) -> Sprite:
    width = WIDTH // 2
    steps = subpixel_steps(_bank(y, width, lobes, colour), steps_per_pixel)
    return Sprite(STORM.name(subject), steps, Bounds(0, 0, width, y + 44))


def _bank(y: float, width: int, lobes: int, colour: str) -> str:
    """Cloud that hangs from the top of the picture in uneven lobes, and repeats after `width`."""
    chance = Random(y)
    nudges = [(chance.uniform(-0.28, 0.28), chance.uniform(-8, 8)) for _ in range(lobes)]
    notches = [
        ((index + nudges[index % lobes][0]) * width / lobes, y + nudges[index % lobes][1])
        for index in range(-1, lobes + 2)
    ]
    outline = f"M{number(notches[0][0])} -20V{number(notches[0][1])}"
    for start, end in pairwise(notches):
        span = end[0] - start[0]
        outline += f"A{pair((span * 0.58, span * 0.4))} 0 0 0 {pair(end)}"
    return BILLOW(shape(outline + "V-20Z", colour))


def _rain() -> str:
    """Each streak is drawn again past every edge, so that the tile repeats both ways."""
    chance, streaks = Random(4), ""
    _, _, width, height = RAIN_TILE
    for _ in range(66):
        x, y = chance.uniform(0, width), chance.uniform(0, height)
        length = chance.uniform(1, 2.6)
        slant = pair((RAIN_SLANT[0] * length, RAIN_SLANT[1] * length))
        copies = product((x, x - width), (y, y - height))
        data = "".join(f"M{pair(start)}l{slant}" for start in copies)
        streaks += line(data, RAIN, 0.6 + 0.3 * length, opacity=0.2 + 0.16 * length)
    return streaks


def _bolt(strength: float) -> str:
    def fork(corners: tuple[Point, ...], width: float) -> str:
        last = len(corners) - 1
        right = [(x + width * (1 - index / last), y) for index, (x, y) in enumerate(corners)]
        return polygon([*corners, *reversed(right)])

    outlines = [fork(*each) for each in FORKS]
    rims = (line(outline, BOLT_RIM, 2.4) for outline in outlines)
    cores = (shape(outline, BOLT_CORE) for outline in outlines)
    return group(glow((338, 66), (98, 66), BOLT_CORE, 0.42), *rims, *cores, opacity=strength)
