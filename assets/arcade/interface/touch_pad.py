"""The on-screen pad: smoked glass that lets the game show through, and gold under a finger."""

from assets.arcade.interface import forms
from assets.arcade.interface.forms import around, arrowhead
from assets.bakery.recipes import Recipe, Sprite
from assets.bakery.svg import Attribute, centred_box, circle, lettering, placed, shape
from game.arcade.content import palette
from game.engine.input import Button

D_PAD_REACH, D_PAD_HALF_WIDTH = 98, 34
FACE_RADIUS = 38
PILL_SIZE = (96, 48)


def recipes() -> list[Recipe]:
    bounds = around((2 * D_PAD_REACH, 2 * D_PAD_REACH), 4)
    d_pad = shape(forms.cross_outline(D_PAD_REACH, D_PAD_HALF_WIDTH), palette.INK, **_glass(0.45))
    return [
        Sprite("touch-d-pad", [d_pad], bounds),
        *(
            Sprite(
                f"touch-{button}", [_button(button, held=held) for held in (False, True)], bounds
            )
            for button in Button
        ),
    ]


def _button(button: Button, *, held: bool) -> str:
    fill, ink = (palette.GOLD, palette.INK) if held else (palette.INK, palette.CREAM)
    glass = _glass(0.9 if held else 0.45)
    if button in forms.TURNS:
        width = 2 * D_PAD_HALF_WIDTH
        lit = centred_box((width, width), fill, 6, 0, **glass) if held else ""
        key = lit + arrowhead(ink, 15)
        return placed(placed(key, at=(0, D_PAD_HALF_WIDTH - D_PAD_REACH)), turn=forms.TURNS[button])
    if button in forms.SYMBOL_COLOURS:
        mark = forms.symbol(button, 2.4, palette.INK if held else "")
        return circle((0, 0), FACE_RADIUS, fill, **glass) + mark
    label = lettering(button.label, (0, 8), 22, ink)
    return centred_box(PILL_SIZE, fill, 20, 0, **glass) + label


def _glass(opacity: float) -> dict[str, Attribute]:
    return {
        "fill_opacity": opacity,
        "stroke": palette.CREAM,
        "stroke_opacity": 0.75,
        "stroke_width": 3,
    }
