"""The clock that the three parts go into, around its middle socket, and a stand for it."""

from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.shapes import cog, disc, pointed_arch, rounded, spokes
from assets.bakery.svg import both_ways, circle, line, placed, shape
from assets.small_wiener.castle import sky
from assets.small_wiener.castle.theme import TIMBER, mixed
from assets.small_wiener.ink import Figure, Tones
from game.small_wiener.content.hours import SOCKETS
from game.small_wiener.content.palette import ABYSS, AMBER, BRASS, FLAME, INK, UMBER

WOOD = Tones(UMBER, mixed(UMBER, INK, 0.45), TIMBER)
FACE_AT, FACE_RADIUS, SOCKET_RADIUS = (0, -74), 36, 23
CASE = "M-80-22L-70-32H-52V-108L-54-136-26-120H26L54-136 52-108V-32H70L80-22V22L70 32H-70L-80 22Z"
"""It has the household's ears."""
BRACKET = "M-56 30H56L36 46H12L0 58-12 46H-36Z"
TRUNK = "M-40 30H40V132L52 144V160H-52V144L-40 132Z"


def recipes() -> list[Sprite]:
    bounds = Bounds(-84, -142, 168, 306)
    hands = (sky.hands(INK, sky.MINUTES_PAST_NOON + minutes) for minutes in (0, 1))
    scale = FACE_RADIUS / 106
    return [
        Sprite("hall-clock", [_clock()], bounds),
        Sprite("hall-clock-stand", [_stand()], bounds),
        Sprite(
            "hall-clock-hands", [placed(pair, at=FACE_AT, scale=scale) for pair in hands], bounds
        ),
    ]


def _clock() -> str:
    figure = Figure(contour_width=4)
    figure.part(BRACKET, WOOD, rim_depth=0)
    figure.part(CASE, WOOD, shadow_depth=4, rim_depth=2)
    sockets = (circle(at, SOCKET_RADIUS, ABYSS, stroke=BRASS, stroke_width=3) for at in SOCKETS)
    return (
        figure.drawing()
        + both_ways(shape("M48-126L34-118 48-106Z", BRASS))
        + shape(cog(FACE_AT, FACE_RADIUS + 10, 16), BRASS)
        + shape(disc(FACE_AT, FACE_RADIUS), FLAME, stroke=AMBER, stroke_width=3)
        + line(spokes(FACE_AT, FACE_RADIUS - 8, FACE_RADIUS - 4, range(0, 360, 30)), UMBER, 2)
        + "".join(sockets)
    )


def _stand() -> str:
    figure = Figure(contour_width=4)
    figure.part(TRUNK, WOOD, shadow_depth=4, rim_depth=0)
    window = shape(pointed_arch((0, 128), 44, 66, 20), ABYSS, stroke=BRASS, stroke_width=2)
    return figure.drawing() + window + shape(rounded((-50, 144), (100, 2)), BRASS)
