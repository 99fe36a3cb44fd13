"""Buttons, and the plates behind sliders, switches and bindings. The focused one is lit gold."""

from assets.arcade.interface.forms import around, arrowhead, enamel, grown
from assets.bakery.curves import Point
from assets.bakery.recipes import Recipe, Sprite
from assets.bakery.svg import centred_box, line, placed
from game.arcade.content import layout, palette

CORNER = 12
WALL = 4
PRESS_TRAVEL = 3
MARGIN = 20

VIOLET_FACE = ("#5848A8", palette.VIOLET)
QUIET_FACE = ("#3A2F74", "#332968")
GOLD_FACE = ("#FFE08A", palette.GOLD)
CYAN_FACE = ("#B5FFF8", palette.CYAN)


def recipes() -> list[Recipe]:
    listening = _in_focus(layout.CELL_SIZE, _flat(layout.CELL_SIZE, CYAN_FACE))
    marker = placed(arrowhead(palette.PINK, 8), at=(0, 7), turn=180)
    return [
        _button("button", layout.BUTTON_SIZE),
        _button("small-button", layout.SMALL_BUTTON_SIZE),
        _button("wide-button", layout.WIDE_BUTTON_SIZE),
        _button("key", layout.KEY_SIZE),
        _plate("slider", layout.SLIDER_SIZE),
        _plate("switch-plate", layout.SWITCH_SIZE),
        _plate("cell", layout.CELL_SIZE, listening),
        Sprite("tab-marker", [line("M-76 2H76", palette.PINK, 4) + marker], around((160, 32), 0)),
    ]


def _button(name: str, size: Point) -> Sprite:
    frames = [
        _raised(size, VIOLET_FACE, palette.INK, WALL),
        _in_focus(size, _raised(size, GOLD_FACE, palette.BRASS, WALL)),
        _in_focus(size, _raised(size, GOLD_FACE, palette.BRASS, WALL - PRESS_TRAVEL)),
    ]
    return Sprite(name, frames, around(size, MARGIN))


def _plate(name: str, size: Point, *more: str) -> Sprite:
    frames = [_flat(size, QUIET_FACE), _in_focus(size, _flat(size, GOLD_FACE)), *more]
    return Sprite(name, frames, around(size, MARGIN))


def _raised(size: Point, colours: tuple[str, str], wall: str, height: float) -> str:
    face = (size[0], size[1] - WALL)
    top = placed(_flat(face, colours), at=(0, WALL / 2 - height))
    return centred_box(face, wall, CORNER, drop=WALL / 2) + top


def _flat(size: Point, colours: tuple[str, str]) -> str:
    reach, y = size[0] / 2 - CORNER, 1.5 - size[1] / 2
    return enamel(size, CORNER, *colours) + line(
        f"M{-reach} {y}H{reach}", "#FFF", 1.5, opacity=0.22
    )


def _in_focus(size: Point, plate: str) -> str:
    """An outline and a pointer, so that the focus does not rest on colour alone."""
    pointer = arrowhead(palette.INK, 11) + arrowhead(palette.CREAM, 7.5)
    outline = centred_box(grown(size, 2.5), palette.CREAM, CORNER + 2.5)
    return outline + plate + placed(pointer, at=(-size[0] / 2 - 2, 0), turn=90)
