"""The walls behind the play: the great arcade in the middle distance, and the rooms' own backs."""

from random import Random

from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.shapes import disc, pointed_arch
from assets.bakery.svg import both_ways, box, clipped, gradient_shape, line, placed, shape
from assets.small_wiener.castle.arches import (
    ARCADE,
    HALF_PIER,
    SPRING,
    arched_pier,
    ground_mist,
    soffit,
    voussoir,
)
from assets.small_wiener.castle.ironwork import links
from assets.small_wiener.castle.theme import Theme, looping, mixed, rimmed
from game.engine.geometry import PICTURE_HEIGHT

BACK_WALL = Bounds(0, 0, 784, 560)
WINDOW = Bounds(-60, -196, 120, 222)
BRICK = (28, 14)

LANCET = pointed_arch((0, 0), 74, 170, 62)
LEFT_RUIN = "M-118 540V356l-30 4-6 10-10-3-8 12-14 2-4 14-14 7-10 20-16 9-3 28-15 8-4 32-20 54Z"
RIGHT_RUIN = "M118 540V366l62 3 5 7 9-3 5 11 12-2 6 13 12 6 8 19 20 9 4 24 14 6 3 30 16 10 5 46Z"


def recipes(theme: Theme) -> list[Sprite]:
    return [
        Sprite(f"{theme.name}-arcade", [_arcade(theme)], ARCADE),
        brick_wall(theme),
        Sprite(f"{theme.name}-window", [_glazed_window(theme)], WINDOW),
    ]


def _arcade(theme: Theme) -> str:
    """One pier, with half an arch on either side."""
    face = mixed(theme.near, theme.middle, 0.34)
    wall = arched_pier()
    chains = placed(links(210, theme.middle), at=(-208, -90))
    chains += placed(links(130, theme.middle), at=(-236, -90))
    return (
        chains
        + _balustrades(theme)
        + shape(wall, face)
        + clipped(wall, brickwork(theme, face, ARCADE, 520, Random(2)))
        + both_ways(_half_arch(theme))
        + placed(_glazed_window(theme), at=(0, 300))
        + clipped(wall, ground_mist(theme))
    )


def _half_arch(theme: Theme) -> str:
    chance = Random(5)
    drawing = ""
    for start in range(0, 88, 4):
        stone = voussoir(start, start + 4, 32 if start % 8 else 25)
        tint = mixed(theme.middle, theme.far, chance.uniform(0, 0.3))
        drawing += shape(stone, tint, stroke=theme.gloom, stroke_width=1.4)
    drawing += box((HALF_PIER - 40, SPRING), (14, 360), mixed(theme.near, theme.gloom, 0.4))
    for y in range(SPRING, PICTURE_HEIGHT, 34):
        tint = mixed(theme.middle, theme.far, chance.uniform(0, 0.2))
        drawing += box((HALF_PIER - 26, y), (26, 34), tint, stroke=theme.gloom, stroke_width=1.4)
    capital = "M-32-10H8v8l-5 7v7H-27V5l-5-7Z"
    return (
        drawing
        + soffit(theme.horizon)
        + line(f"M{HALF_PIER - 7} {SPRING}V{PICTURE_HEIGHT}", theme.far, 2.5)
        + placed(
            box((-27, 10), (27, 8), theme.gloom, opacity=0.7),
            shape(capital, theme.far),
            box((-28, 0), (33, 2), theme.middle),
            at=(HALF_PIER, SPRING),
        )
    )


def _balustrades(theme: Theme) -> str:
    """Broken off and sloping, so that nobody takes them for a ledge."""
    ruins = ((RIGHT_RUIN, (138, 158, 178)), (LEFT_RUIN, (-138, -158)))
    tint = mixed(theme.near, theme.middle, 0.4)
    return "".join(
        rimmed(wall + "".join(pointed_arch((x, 410), 11, 28, 10) for x in gaps), tint, theme.far)
        for wall, gaps in ruins
    )


def brickwork(theme: Theme, face: str, area: Bounds, count: int, chance: Random) -> str:
    """Only a scattering of bricks is drawn, and the eye supplies the rest."""
    width, height = BRICK
    tints = [mixed(face, theme.far, 0.18), mixed(face, theme.far, 0.1)]
    tints.append(mixed(face, theme.gloom, 0.45))
    bricks, joints = "", ""
    for _ in range(count):
        row = chance.randrange(area.height // height)
        x = area.left + chance.randrange(area.width // width) * width + row % 2 * width // 2
        y = area.top + row * height
        bricks += box((x + 1, y), (width - 1, height - 1), chance.choice(tints))
        joints += f"M{x - chance.randint(2, 14)} {y + 13}h{chance.randint(26, 52)}v1H{x}v-14h1v13Z"
    return bricks + shape(joints, mixed(face, theme.gloom, 0.7))


def brick_wall(theme: Theme) -> Sprite:
    face = mixed(theme.near, theme.gloom, 0.3)
    bricks = brickwork(theme, face, BACK_WALL, 490, Random(3))
    drawing = box((0, 0), BACK_WALL[2:], face) + looping(bricks, (BACK_WALL.width, 0))
    return Sprite(f"{theme.name}-back-wall", [drawing], BACK_WALL)


def _glazed_window(theme: Theme) -> str:
    """The origin is the middle of its sill."""
    glass = [(0, theme.far, 1), (0.45, mixed(theme.far, theme.horizon, 0.55), 1), (1, theme.far, 1)]
    leading = "".join(f"M-40 {y}l80-110M40 {y}l-80-110" for y in range(-100, 120, 22))
    lights = pointed_arch((-18.5, 4), 37, 118, 28) + pointed_arch((18.5, 4), 37, 118, 28)
    quatrefoil = "".join(disc((x, y - 131), 5) for x, y in ((-6, 0), (6, 0), (0, -6), (0, 6)))
    surround = pointed_arch((0, 2), 94, 186, 76)
    return (
        shape(surround, theme.middle, stroke=theme.gloom, stroke_width=2)
        + line("".join(f"M-47 {y}h94" for y in range(-118, 0, 28)), theme.gloom, 1.2)
        + gradient_shape(LANCET, glass)
        + clipped(
            LANCET,
            line(leading, theme.middle, 0.8, opacity=0.55),
            shape("M-40-30l80-70v22l-80 70Z", theme.haze, opacity=0.14),
            line(lights + "M-37-46h74", theme.near, 4),
            shape(disc((0, -131), 17), theme.near),
            shape(quatrefoil, theme.horizon),
        )
        + line(LANCET, theme.gloom, 2.5)
        + shape("M-50 6h100l-8 12H-42Z", theme.gloom, opacity=0.6)
        + shape("M-48 0h96l4 5-6 5H-46l-6-5Z", theme.middle)
    )
