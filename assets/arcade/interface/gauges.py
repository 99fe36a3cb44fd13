"""What shows a value: a slider's notches, a switch, a row of lamps, and the loading coin."""

import math

from assets.arcade.icon import coin
from assets.arcade.interface.forms import around, enamel
from assets.bakery.recipes import Bounds, Recipe, Sprite
from assets.bakery.svg import box, centred_box, circle, ellipse, glow, lettering, line, placed
from game.arcade.content import layout, palette

NOTCH_SIZE = (layout.SLIDER_NOTCH_PIXELS - 6, 18)
SWITCH_SIZE = (84, 32)
COIN_FRAMES = 12
COIN_SCALE = 2.2


def recipes() -> list[Recipe]:
    length = layout.SLIDER_NOTCHES * layout.SLIDER_NOTCH_PIXELS
    well = box((-4, -15), (length + 8, 30), palette.INK, 10)
    notches = [
        centred_box(NOTCH_SIZE, palette.INDIGO, 5),
        enamel(NOTCH_SIZE, 5, "#C8FFFB", palette.CYAN),
    ]
    return [
        Sprite("slider-well", [well], Bounds(-6, -16, length + 12, 32)),
        Sprite("notch", notches, around(NOTCH_SIZE, 1)),
        Sprite("switch", [_switch(on=False), _switch(on=True)], around(SWITCH_SIZE, 2)),
        Sprite("lamp", [circle((0, 0), 6, palette.VIOLET), _lit_lamp()], around((28, 28), 0)),
        Sprite("coin", list(map(_spinning_coin, range(COIN_FRAMES))), around((96, 96), 4)),
    ]


def _switch(*, on: bool) -> str:
    side = 1 if on else -1
    track = centred_box((80, 28), palette.GREEN, 14) if on else ""
    colour = palette.INK if on else palette.LILAC
    word = lettering("On" if on else "Off", (-13 * side, 6), 17, colour)
    knob = circle((0, 0), 13, palette.INK) + circle(
        (0, 0), 11, palette.CREAM if on else palette.HEATHER
    )
    grip = line("M-3-4V4M3-4V4", palette.INK, 1.5, opacity=0.35)
    return (
        centred_box(SWITCH_SIZE, palette.INK, 16)
        + track
        + word
        + placed(knob, grip, at=(26 * side, 0))
    )


def _lit_lamp() -> str:
    bulb = circle((0, 0), 6.5, palette.GOLD) + circle((-1.5, -2), 2.5, palette.CREAM)
    return glow((0, 0), (14, 14), palette.GOLD, 0.7) + bulb


def _spinning_coin(frame: int) -> str:
    width = max(0.08, abs(math.cos(math.pi * frame / COIN_FRAMES)))
    edge = ellipse((0, 0), (19 * width + 2 * (1 - width), 19), palette.BRASS)
    return placed(edge, placed(coin(), scale=(width, 1)), scale=COIN_SCALE)
