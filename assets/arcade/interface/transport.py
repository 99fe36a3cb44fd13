"""The tray and the marks of a replay's controls, and the plates for its words."""

from assets.arcade.interface.forms import around, enamel, grown
from assets.bakery.recipes import Recipe, Sprite
from assets.bakery.svg import box, centred_box, circle, placed, shape
from game.arcade.content import layout, palette

CORNER = 16
KNOB_RADIUS = 9

_ARROW = shape("M-5-7L7 0L-5 7Z", "{ink}", stroke="{ink}", stroke_width=2.5)
_BAR = box((-2, -8), (4.5, 16), "{ink}", 1.5)
_DASH = box((-8, -2.25), (16, 4.5), "{ink}", 1.5)
_SKIP = placed(placed(_ARROW, at=(-7, 0)), placed(_ARROW, at=(7, 0)), scale=0.85)
MARKS = {
    "play": placed(_ARROW, scale=1.15),
    "pause": placed(_BAR, at=(-5, 0)) + placed(_BAR, at=(5, 0)),
    "restart": placed(_BAR, at=(-8, 0)) + placed(_ARROW, at=(4, 0), scale=(-1, 1)),
    "skip-on": _SKIP,
    "skip-back": placed(_SKIP, scale=(-1, 1)),
    "slower": _DASH,
    "faster": _DASH + placed(_DASH, turn=90),
}
INKS = (palette.CREAM, palette.INK, palette.INK)
"""One for each `Look`."""


def recipes() -> list[Recipe]:
    knobs = [_knob(KNOB_RADIUS, palette.CREAM), _knob(KNOB_RADIUS + 2, palette.GOLD)]
    return [
        _tray("transport", layout.TRANSPORT_SIZE),
        _tray("caption", layout.CAPTION_SIZE),
        _tray("tag", layout.TAG_SIZE),
        Sprite("knob", knobs, around((32, 32), 0)),
        *(
            Sprite(
                f"mark-{name}", [mark.replace("{ink}", ink) for ink in INKS], around((32, 24), 0)
            )
            for name, mark in MARKS.items()
        ),
    ]


def _tray(name: str, size: tuple[int, int]) -> Sprite:
    corner = min(CORNER, size[1] / 2)
    drawing = (
        centred_box(grown(size, 2), palette.INK, corner + 2, drop=2, opacity=0.6)
        + enamel(size, corner, palette.GOLD, palette.BRASS)
        + enamel(grown(size, -3), corner - 3, palette.INDIGO, palette.NIGHT)
    )
    return Sprite(name, [drawing], around(size, 6))


def _knob(radius: float, colour: str) -> str:
    ring = circle((0, 0), radius + 2, palette.INK) + circle((0, 0), radius, colour)
    return ring + circle((0, 0), radius / 3, palette.BRASS)
