"""Keys that hold a setting: tabs to choose among, and a value to step through."""

from assets.arcade.interface.forms import around, arrowhead, grown
from assets.bakery.curves import Point
from assets.bakery.recipes import Sprite
from assets.bakery.svg import both_ways, centred_box, circle, placed
from assets.man_over_board.interface.keys import (
    CHOSEN,
    MINTED,
    PLAIN,
    PRESS_TRAVEL,
    KeyColours,
    focus_outline,
    key,
)
from assets.man_over_board.interface.motifs import tick
from assets.man_over_board.paper import DETAIL
from game.man_over_board.content import palette

TAB_FACE = (136, 36)
STEPPER_FACE = (264, 40)
CORNER = 10
HEIGHT = 4


def recipes() -> list[Sprite]:
    tabs = _states(TAB_FACE, PLAIN, "") + _states(TAB_FACE, MINTED, _tick_badge())
    return [
        Sprite("tab", tabs, around(TAB_FACE, 20)),
        Sprite("stepper", _states(STEPPER_FACE, PLAIN, _arrows()), around(STEPPER_FACE, 20)),
    ]


def _states(face: Point, idle: KeyColours, marks: str) -> list[str]:
    """Idle, focused and pressed. Cream paper would swallow a cream key or a white outline."""
    hem = centred_box(grown((face[0], face[1] + HEIGHT), 1), idle.wall, CORNER + 1, HEIGHT / 2)
    dark_hem = centred_box((face[0] + 12, face[1] + HEIGHT + 11), palette.ABYSS, CORNER + 6, 1.5)
    outline = dark_hem + focus_outline(face, CORNER, HEIGHT)
    sunk = key(face, CORNER, HEIGHT - PRESS_TRAVEL, CHOSEN) + marks
    return [
        hem + key(face, CORNER, HEIGHT, idle) + marks,
        outline + key(face, CORNER, HEIGHT, CHOSEN) + marks,
        outline + placed(sunk, at=(0, PRESS_TRAVEL)),
    ]


def _tick_badge() -> str:
    seal = DETAIL(circle((0, 0), 10.5, palette.SHIRT)) + circle((0, 0), 8.7, palette.KELP)
    corner = (5 - TAB_FACE[0] / 2, 2 - TAB_FACE[1] / 2)
    return placed(seal, tick(palette.SHIRT, 2.6), at=corner)


def _arrows() -> str:
    head = placed(arrowhead(palette.ABYSS, 10), at=(STEPPER_FACE[0] / 2 - 18, 0), turn=90)
    return both_ways(head)
