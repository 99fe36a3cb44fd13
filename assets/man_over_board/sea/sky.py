"""Rings of sunset round a low sun, with clouds, birds and a lighthouse."""

import math
from random import Random

from assets.bakery.curves import Point, number, smooth
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.svg import box, circle, glow, placed, shape
from assets.man_over_board.paper import Edge, Paper, Shadow
from assets.man_over_board.sea.palettes import DUSK, Palette
from assets.man_over_board.sea.stage import WIDTH, swing
from game.man_over_board.content.layout import WATERLINE_Y
from game.man_over_board.content.palette import APRICOT, CORAL, CREAM, GOLD, MULBERRY, PLUM

SUN_X, SUN_Y = 604, 102
LAMP_X, LAMP_Y = 228, 76
RINGS = (((500, 160), CORAL), ((310, 114), APRICOT), ((150, 80), GOLD))
UPPER_HALF = range(160, 381, 20)
"""The sea hides the rest of each ring."""

RING = Paper(Shadow((0, 1.5), 2, PLUM, 0.3), lit=Edge((0, 1), CREAM, 0.3), margin_percent=5)
CUTOUT = Paper(RING.shadow, RING.lit)


def scenery() -> str:
    scissors = Random(3)
    return (
        box((0, 0), (WIDTH, WATERLINE_Y), MULBERRY)
        + "".join(RING(ring((SUN_X, SUN_Y + 16), *each, scissors, UPPER_HALF)) for each in RINGS)
        + glow((SUN_X, SUN_Y + 6), (130, 90), CREAM, 0.48)
        + CUTOUT(circle((SUN_X, SUN_Y), 46, CREAM))
        + placed(cloud(APRICOT, GOLD, CUTOUT), at=(318, 46), scale=0.9)
        + placed(cloud(GOLD, CREAM, CUTOUT), at=(455, 84), scale=(-0.55, 0.55))
        + placed(cloud(MULBERRY, GOLD, CUTOUT), at=(872, 96), scale=(-0.75, 0.75))
        + coast(DUSK, far=MULBERRY, near=PLUM, finish=CUTOUT)
    )


def recipes() -> list[Sprite]:
    around = Bounds(-14, -12, 28, 22)
    return [
        Sprite("sea-lamp", swing(_lamplight, 8), Bounds(LAMP_X - 20, LAMP_Y - 20, 40, 40)),
        Sprite(DUSK.name("bird-near"), swing(_bird, 7), around),
        Sprite(
            DUSK.name("bird-far"), [placed(pose, scale=0.68) for pose in swing(_bird, 7)], around
        ),
    ]


def ring(centre: Point, radii: Point, colour: str, scissors: Random, degrees: range) -> str:
    """An arc of an ellipse, cut a little off true."""
    rim = [
        (
            centre[0] + math.cos(angle) * radii[0] * scissors.uniform(0.985, 1.015),
            centre[1] + math.sin(angle) * radii[1] * scissors.uniform(0.985, 1.015),
        )
        for angle in map(math.radians, degrees)
    ]
    return shape(smooth(rim, closed=False), colour)


def cloud(back: str, front: str, finish: Paper) -> str:
    heap = "M-78 0Q-66-7-48-7C-46-19-28-22-20-14C-16-33 14-34 20-16C28-23 42-19 44-8Q66-8 84 0Z"
    wisp = "M-40 5Q-28-2-14-1C-10-12 8-13 14-4C22-9 32-6 35-1Q70-2 100 5Z"
    return finish(shape(heap, back)) + finish(shape(wisp, front))


def coast(palette: Palette, far: str, near: str, finish: Paper) -> str:
    return (
        finish(shape("M132 134L166 117 190 114 208 104 248 103 266 115 294 119 324 134Z", far))
        + finish(shape("M-8 134V108L32 106 82 118 114 112 146 122 182 134Z", near))
        + placed(finish(palette.dyed(_lighthouse())), at=(LAMP_X, LAMP_Y))
    )


def _lighthouse() -> str:
    tower = shape("M-6.5 28L-3.5 4H3.5L6.5 28Z", CREAM)
    stripe_gallery_and_roof = shape(
        "M-5.3 18L-4.5 12H4.5L5.3 18ZM-5.5 4H5.5V2H-5.5ZM-4.5-2L0-7 4.5-2Z", PLUM
    )
    return tower + stripe_gallery_and_roof + box((-3, -2), (6, 4), GOLD)


def _lamplight(pulse: float) -> str:
    reach = 15 + 4 * pulse
    halo = glow((LAMP_X, LAMP_Y), (reach, reach), GOLD, 0.65 + 0.25 * pulse)
    return halo + glow((LAMP_X, LAMP_Y), (5, 4), CREAM, 0.6 + 0.4 * pulse)


def _bird(flap: float) -> str:
    tip, wrist = -2.5 - 5 * flap, -5 - 1.5 * flap
    wing = shape(
        f"M-.3-.3Q4 {number(wrist - 1)} 11.5 {number(tip)}Q5 {number(wrist + 2)}-.3 3Z", PLUM
    )
    return placed(wing, placed(wing, scale=(-0.92, 1)), at=(0, flap), turn=-6)
