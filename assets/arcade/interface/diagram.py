"""A pad seen from above, and each of its buttons lit, all around the same origin."""

from assets.arcade.interface import forms
from assets.arcade.interface.forms import arrowhead
from assets.bakery.recipes import Bounds, Recipe, Sprite
from assets.bakery.svg import (
    Attribute,
    centred_box,
    circle,
    glow,
    gradient_shape,
    lettering,
    line,
    placed,
    shape,
)
from game.arcade.content import palette
from game.engine.input import Button

BOUNDS = Bounds(-216, -136, 432, 260)
BODY = (
    "M-110-72H110C160-84 186-46 190-10L202 70C206 104 164 118 144 92L100 44H-100L-144 92"
    "C-164 118-206 104-202 70L-190-10C-186-46-160-84-110-72Z"
)
D_PAD_AT, FACES_AT = (-120, -8), (120, -8)
FACE_OFFSETS = {
    Button.TRIANGLE: (0, -33),
    Button.SQUARE: (-33, 0),
    Button.CIRCLE: (33, 0),
    Button.CROSS: (0, 33),
}
SHOULDERS_AT = {
    Button.L2: (-120, -110),
    Button.R2: (120, -110),
    Button.L1: (-120, -86),
    Button.R1: (120, -86),
}
MIDDLES_AT = {Button.SELECT: (-29, -12), Button.START: (29, -12)}
SHELL = "#8F84C8"


def recipes() -> list[Recipe]:
    unlit = "".join(_button(button, lit=False) for button in Button)
    return [
        Sprite("diagram", [_body() + unlit], BOUNDS),
        *(Sprite(f"diagram-{button}", [_button(button, lit=True)], BOUNDS) for button in Button),
    ]


def _body() -> str:
    captions = (
        lettering(button.label, (x, y + 28), 16, palette.NIGHT)
        for button, (x, y) in MIDDLES_AT.items()
    )
    return (
        line("M0-70C0-92 22-92 14-112", palette.HEATHER, 6)
        + placed(shape(BODY, palette.HEATHER, stroke=palette.INK, stroke_width=5), at=(0, 7))
        + gradient_shape(BODY, [(0, "#E4DCFF", 1), (1, palette.LILAC, 1)])
        + "".join(circle(at, 57, SHELL, opacity=0.5) for at in (D_PAD_AT, FACES_AT))
        + placed(
            shape(forms.cross_outline(47, 15), palette.NIGHT, stroke=palette.NIGHT, stroke_width=6),
            at=D_PAD_AT,
        )
        + "".join(circle((x, -50), 5, palette.GOLD, stroke=palette.BRASS) for x in (-14, 0, 14))
        + "".join(captions)
    )


def _button(button: Button, *, lit: bool) -> str:
    fill, ink = (palette.GOLD, palette.INK) if lit else (palette.NIGHT, palette.LILAC)
    rim: dict[str, Attribute] = {
        "stroke": palette.CREAM if lit else palette.HEATHER,
        "stroke_width": 2.5,
    }
    halo = glow((0, 0), (34, 26), palette.GOLD, 0.9) if lit else ""
    if button in forms.TURNS:
        key = (centred_box((28, 30), fill, 5, 0, **rim) if lit else "") + arrowhead(ink, 8)
        return placed(placed(halo, key, at=(0, -32)), at=D_PAD_AT, turn=forms.TURNS[button])
    if button in FACE_OFFSETS:
        mark = forms.symbol(button, 1.3, palette.INK if lit else "")
        face = placed(halo, circle((0, 0), 18, fill, **rim), mark, at=FACE_OFFSETS[button])
        return placed(face, at=FACES_AT)
    if button in SHOULDERS_AT:
        key = centred_box((68, 22), fill, 8, 0, **rim) + lettering(button.label, (0, 6), 16, ink)
        return placed(halo, key, at=SHOULDERS_AT[button])
    return placed(halo, centred_box((32, 15), fill, 7, 0, **rim), at=MIDDLES_AT[button])
