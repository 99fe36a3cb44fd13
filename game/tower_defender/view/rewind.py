"""The table as it stood before a wave, above a strip of all the waves so far."""

from typing import NamedTuple

import pygame

from game.engine.geometry import CENTRE_X
from game.kit.menu import Look
from game.kit.text import Align
from game.tower_defender.content import palette
from game.tower_defender.rules.state import State
from game.tower_defender.view.desk.lettering import Lettering
from game.tower_defender.view.field.field import Field
from game.tower_defender.view.hud.controls import INK_ON, PRESSED_DROP
from game.tower_defender.view.hud.top_bar import BASELINE, CREDITS, LIVES, draw_gauge
from game.tower_defender.view.props import Props

STRIP_LEFT, STRIP_TOP, KEY_SIZE, KEY_PITCH, KEYS_IN_STRIP = 12, 456, (50, 72), 55, 14
REWIND, BACK = pygame.Rect(796, 449, 154, 48), pygame.Rect(796, 501, 154, 34)
LEGEND, LEGEND_RIGHT = "Red waves cost you lives", 904
SETTLING_TICKS = 12
"""Towers drop onto the table when they are first seen."""


class Stop(NamedTuple):
    """One wave in the strip."""

    wave: int
    lives: int
    lives_taken: int
    """By its own peeps, whenever they got through."""
    is_chosen: bool


class Moment:
    """Its toys idle, and its battle stands still."""

    def __init__(self, props: Props, state: State, *, has_legend: bool) -> None:
        self.has_legend = has_legend
        self.caption = f"Just before wave {state.wave + 1}"
        self._props = props
        self._state = state
        self._field = Field(props, state)
        for _ in range(SETTLING_TICKS):
            self.update()

    def update(self) -> None:
        self._field.update()

    def draw(self, canvas: pygame.Surface) -> None:
        props, state = self._props, self._state
        self._field.draw_ground(canvas)
        self._field.draw_toys(canvas)
        for furniture in ("top-bar", "tray-shade", "tray"):
            props.pictures.sprite(furniture).draw(canvas)
        draw_gauge(canvas, props, LIVES, state.lives)
        draw_gauge(canvas, props, CREDITS, state.credits)
        props.medium.sprite(self.caption, palette.WHITE).draw(canvas, CENTRE_X, BASELINE)
        if self.has_legend:
            props.text.sprite(LEGEND, palette.BLUSH, Align.RIGHT).draw(
                canvas, LEGEND_RIGHT, BASELINE - 2
            )


def strip_area(place: int) -> pygame.Rect:
    return pygame.Rect((STRIP_LEFT + place * KEY_PITCH, STRIP_TOP), KEY_SIZE)


def draw_stop(
    props: Props, stop: Stop, canvas: pygame.Surface, area: pygame.Rect, look: Look
) -> None:
    write = Lettering(props, canvas)
    paint = "brass" if stop.is_chosen else "wine" if stop.lives_taken else "slate"
    props.draw_panel(canvas, f"key-{paint}", area, look)
    x, y = area.centerx, area.y + PRESSED_DROP * (look is Look.PRESSED)
    colour = INK_ON.get(paint, palette.WHITE)
    write.label("Wave", x, y + 19, colour, Align.CENTRE)
    write.heading(str(stop.wave), x, y + 40, colour, Align.CENTRE)
    write.icon("heart-small", x - 12, y + 55)
    write.label(str(stop.lives), x - 2, y + 60, colour)
    if stop.lives_taken:
        cost = props.outlined(props.small, f"–{stop.lives_taken}", palette.BLUSH)
        cost.draw(canvas, x, area.y + 2)
