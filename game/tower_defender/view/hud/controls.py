"""Things to press. Each says what it is for, and the screen does it."""

from enum import Enum, auto
from typing import NamedTuple

import pygame

from game.kit.menu import Look
from game.kit.text import Align
from game.tower_defender.content import palette
from game.tower_defender.content.weapons import TowerKind
from game.tower_defender.rules.commands import Order
from game.tower_defender.view.hand import Hand, Subject
from game.tower_defender.view.props import Props

INK_ON = {"brass": palette.INK, "teal": palette.INK, "sand": palette.INK}
BASELINE, PRESSED_DROP, PADDING = 4, 2, 9


class Take(NamedTuple):
    """Takes a tower from the shop."""

    kind: TowerKind


class Inspect(NamedTuple):
    """Opens a card."""

    subject: Subject


class SetSpeed(NamedTuple):
    """It also starts time again."""

    speed: float


class Plain(Enum):
    """The intents that need nothing said about them."""

    STOP_TIME = auto()
    OPEN_MENU = auto()
    REWIND = auto()
    CANCEL = auto()


Intent = Order | Take | Inspect | SetSpeed | Plain


class Zone(Enum):
    """Where a control lies, from the board."""

    TOP = auto()
    CARD = auto()
    SHOP = auto()


class Control(NamedTuple):
    """Its label is unique on the screen."""

    label: str
    area: pygame.Rect
    zone: Zone
    intent: Intent
    value: str = ""
    """What it says besides its label."""
    paint: str = "slate"


def look_of(control: Control, hand: Hand) -> Look:
    if hand.focus != control.label:
        return Look.IDLE
    return Look.PRESSED if hand.is_pressing else Look.FOCUSED


def draw_key(canvas: pygame.Surface, props: Props, control: Control, hand: Hand) -> int:
    """Draws it blank, and gives the height of the middle of its face."""
    look = look_of(control, hand)
    props.draw_panel(canvas, f"key-{control.paint}", control.area, look)
    return control.area.centery - 1 + PRESSED_DROP * (look is Look.PRESSED)


def draw_worded_key(canvas: pygame.Surface, props: Props, control: Control, hand: Hand) -> None:
    """With its label in the middle or, if it has a value, with one at each end."""
    area, y = control.area, draw_key(canvas, props, control, hand) + BASELINE + 1
    colour = INK_ON.get(control.paint, palette.WHITE)
    if control.value:
        props.small.sprite(control.label, colour, Align.LEFT).draw(canvas, area.x + PADDING, y)
        props.small.sprite(control.value, colour, Align.RIGHT).draw(canvas, area.right - PADDING, y)
    else:
        props.small.sprite(control.label, colour).draw(canvas, area.centerx, y)
