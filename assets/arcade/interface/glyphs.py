"""Prompts: key caps, and the buttons of pads. The game writes any letters on them."""

from assets.arcade.interface import forms
from assets.arcade.interface.forms import around, arrowhead
from assets.bakery.recipes import Recipe, Sprite
from assets.bakery.svg import box, centred_box, circle, placed, shape
from game.arcade.content import palette

CAP_HEIGHT = 26
CAP_WIDTHS = (28, 40, 52, 64, 80, 104, 136)
"""The game takes the narrowest that holds the label."""

_SMALL = around((32, 32), 0)
_WIDE = around((CAP_WIDTHS[-1], 32), 2)


def recipes() -> list[Recipe]:
    return [
        Sprite("key-cap", list(map(_key, CAP_WIDTHS)), _WIDE),
        Sprite("pad-pill", list(map(_pill, CAP_WIDTHS)), _WIDE),
        Sprite("pad-round", [_round()], _SMALL),
        *(
            Sprite(f"pad-{button}", [_round() + forms.symbol(button, 1.05)], _SMALL)
            for button in forms.SYMBOL_COLOURS
        ),
        *(Sprite(f"pad-{way}", [_d_pad(turn)], _SMALL) for way, turn in forms.TURNS.items()),
        *(Sprite(f"key-{way}", [_arrow_key(turn)], _SMALL) for way, turn in forms.TURNS.items()),
    ]


def _key(width: int) -> str:
    return (
        centred_box((width + 2, CAP_HEIGHT + 5), palette.INK, 7, drop=0.5)
        + centred_box((width, CAP_HEIGHT), "#C4AE86", 6, drop=2)
        + centred_box((width, CAP_HEIGHT), palette.CREAM, 6, drop=-1)
    )


def _arrow_key(turn: int) -> str:
    return _key(CAP_WIDTHS[0]) + placed(arrowhead(palette.INK, 7), at=(0, -1), turn=turn)


def _pill(width: int) -> str:
    return centred_box((width, CAP_HEIGHT), palette.INK, 11, stroke=palette.LILAC, stroke_width=2)


def _round() -> str:
    return circle((0, 0), 14, palette.INK, stroke=palette.LILAC, stroke_width=2)


def _d_pad(turn: int) -> str:
    cross = shape(forms.cross_outline(13, 5.5), palette.INK, stroke=palette.LILAC, stroke_width=2)
    return cross + placed(box((-4.5, -12), (9, 9.5), palette.CREAM, 1), turn=turn)
