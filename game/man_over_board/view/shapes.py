"""The four buttons of a pad or arrow seat, as they are printed on the player's device."""

from enum import IntEnum

import pygame

from game.engine.devices.bindings import Family, Legend
from game.kit.prompts import name_of
from game.man_over_board.content import palette
from game.man_over_board.content.choices import PAD_SEATS, Seat
from game.man_over_board.content.keys import ARROWS, FACE_BUTTONS, Shape
from game.man_over_board.view.props import Props

XBOX_COLOURS = {"A": "green", "B": "red", "X": "blue", "Y": "yellow"}
SNES_COLOURS = {"A": "red", "B": "yellow", "X": "blue", "Y": "green"}
"""Quick players read the colour and not the letter, so it must be their own pad's."""


class Standing(IntEnum):
    """A shape's place in the row, and its frame."""

    COMING = 0
    WANTED = 1
    DONE = 2


def legend_of(props: Props, seat: Seat, shape: Shape) -> Legend:
    if seat is Seat.ARROWS:
        return Legend(Family.KEYBOARD, ARROWS[shape])
    family = props.prompts.family_of_pad(PAD_SEATS.index(seat))
    return Legend(family or Family.PLAYSTATION, FACE_BUTTONS[shape])


def draw_shape(
    canvas: pygame.Surface, props: Props, legend: Legend, standing: Standing, x: float, y: float
) -> None:
    name = name_of(legend)
    is_lettered = len(name) == 1
    colours = SNES_COLOURS if legend.family is Family.NINTENDO else XBOX_COLOURS
    sprite = f"disc-{colours[name]}" if is_lettered else f"shape-{legend.mark}"
    props.pictures.frames(sprite)[standing].draw(canvas, x, y)
    if is_lettered and standing is not Standing.DONE:
        props.labels.sprite(name, palette.INK).draw(canvas, x, y + 6)
