"""A dozing whale, made like a paper puppet: the fluke is pinned behind the body."""

from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.svg import clipped, ellipse, line, placed, shape
from assets.man_over_board.paper import Edge, Paper, Shadow
from assets.man_over_board.sea.palettes import PALETTES, WHALE_BELLY, WHALE_HIDE
from assets.man_over_board.sea.stage import SPRITE_SHADOW, subpixel_steps, swing
from game.man_over_board.content.palette import ABYSS, DEEP, FATHOM, LAGOON, TEAL

STEPS_PER_PIXEL = 3
FLUKE_PIN = (-103, -17)

BODY = (
    "M118-2C120-30 84-42 40-38C-10-34-50-6-84-14C-92-16-97-20-101-24"
    "C-106-28-114-24-111-17C-96 15-40 34 30 32C80 31 116 20 118-2Z"
)
FLUKE = "M8 3Q4-4 3-11C5-23 11-29 19-35C5-35-3-27-6-19C-15-25-27-25-37-19C-23-17-15-13-10-5L-4 6Z"

SKIN = Paper(Shadow((-1, 1), 2, SPRITE_SHADOW, 0.22), lit=Edge((0, 1.4), LAGOON, 0.55))


def recipes() -> list[Sprite]:
    """The fluke's frames are every subpixel step of its first pose, then of its second, and on."""
    flukes = [step for pose in swing(_fluke, 9) for step in subpixel_steps(pose, STEPS_PER_PIXEL)]
    bodies = subpixel_steps(_body(), STEPS_PER_PIXEL)
    return [
        *(palette.sprite("whale", bodies, Bounds(-100, -44, 204, 92)) for palette in PALETTES),
        *(palette.sprite("whale-fluke", flukes, Bounds(-130, -48, 70, 60)) for palette in PALETTES),
    ]


def _afloat(*pieces: str) -> str:
    return placed(*pieces, turn=-5, scale=0.8)


def _body() -> str:
    spots = (((20, -27), 4), ((34, -30), 2.5), ((8, -23), 2.4), ((30, -22), 2))
    markings = clipped(
        BODY,
        shape("M120 0C96 12 74 10 56 6C24 16-20 24-80 14V40H120Z", WHALE_BELLY),
        line("M112 11Q70 20 30 18M104 18Q66 26 20 24", DEEP, 1.3),
        *(ellipse(centre, (size, size * 0.6), TEAL) for centre, size in spots),
    )
    flipper = SKIN(shape("M34 8C32 30 12 46-12 50C-2 38 2 26 6 10Q20 2 34 8Z", FATHOM))
    face = line("M52-4q5 5 10 0", ABYSS, 2) + line("M117 1C96 13 74 11 58 7", FATHOM, 1.4)
    # A plain patch hides the body's edge and shadow where the fluke has to grow out of it.
    joint = placed(shape("M6-2L2-12-10-7-5 5Z", WHALE_HIDE), at=FLUKE_PIN)
    return _afloat(SKIN(shape(BODY, WHALE_HIDE)), joint, markings, flipper, face)


def _fluke(beat: float) -> str:
    return _afloat(SKIN(placed(shape(FLUKE, WHALE_HIDE), at=FLUKE_PIN, turn=6 * beat)))
