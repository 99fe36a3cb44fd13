"""The paper pieces that several screens share: the window, a note and key prompts."""

import pygame

from game.engine.geometry import CENTRE_X
from game.engine.input import Nav
from game.kit.easing import mix, overshoot
from game.kit.menu import Menu
from game.man_over_board.content import palette
from game.man_over_board.view.props import Props

WINDOW_Y = 206
"""High enough to leave the sea floor and the row of words in view."""

WINDOW_BUTTONS = ((CENTRE_X - 112, WINDOW_Y + 120), (CENTRE_X + 112, WINDOW_Y + 120))
WINDOW_DROP_TICKS = 16


def window_drop(ticks_open: int) -> float:
    """How far below its resting place the window is: it drops in from above."""
    return mix(-400, 0, overshoot(ticks_open / WINDOW_DROP_TICKS))


def draw_window(canvas: pygame.Surface, props: Props, heading: str, y: float) -> None:
    props.pictures.sprite("window").draw(canvas, CENTRE_X, y)
    props.large.sprite(heading, palette.ABYSS).draw(canvas, CENTRE_X - 2, y - 115)
    props.large.sprite(heading, palette.CREAM).draw(canvas, CENTRE_X, y - 118)


def draw_note(
    canvas: pygame.Surface, props: Props, words: str, y: float, x: float = CENTRE_X
) -> None:
    props.pictures.sprite("note").draw(canvas, x, y)
    props.small.sprite(words, palette.ABYSS).draw(canvas, x, y + 8)


def draw_key(canvas: pygame.Surface, props: Props, key: str, x: float, y: float) -> None:
    props.pictures.sprite("key-cap").draw(canvas, x, y)
    props.key_labels.sprite(key, palette.ABYSS).draw(canvas, x, y + 6)


def draw_menu(canvas: pygame.Surface, props: Props, menu: Menu, drop: float) -> None:
    """What to press hangs from the button that it would choose."""
    menu.draw(canvas, drop)
    focused = menu.focused.area
    props.prompts.draw(canvas, Nav.CONFIRM, focused.right - 28, focused.bottom + 6 + drop)
