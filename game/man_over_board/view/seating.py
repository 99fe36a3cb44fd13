"""A keyboard and two pads, coloured by whose they are."""

from collections.abc import Sequence

import pygame

from game.man_over_board.content import palette
from game.man_over_board.content.choices import Seat
from game.man_over_board.content.keys import LEFT_KEYS, QWERTY_ROWS
from game.man_over_board.view.props import Props

KEY_PITCH = 30
ROW_INDENTS = (0, 0.25, 0.75)
DEVICES = (
    ("seat-space", Seat.KEYBOARD, (138, 86)),
    ("seat-arrows", Seat.ARROWS, (22, 156)),
    ("seat-pad", Seat.PAD, (146, 156)),
    ("seat-pad", Seat.SECOND_PAD, (274, 156)),
)


def draw_seating(
    canvas: pygame.Surface, props: Props, seats: Sequence[Seat], x: float, y: float
) -> None:
    """`x` and `y` are the middle of the Q key."""

    def owner(*wanted: Seat) -> int:
        return next((player for player, seat in enumerate(seats, start=1) if seat in wanted), 0)

    for row, letters in enumerate(QWERTY_ROWS):
        for column, letter in enumerate(letters):
            half = Seat.LEFT_HALF if letter in LEFT_KEYS else Seat.RIGHT_HALF
            whose = owner(half, Seat.KEYBOARD)
            left, top = x + (column + ROW_INDENTS[row]) * KEY_PITCH, y + row * KEY_PITCH
            props.pictures.frames("seat-key")[whose].draw(canvas, left, top)
            colour = palette.ABYSS if whose else palette.DEEP
            props.labels.sprite(letter.upper(), colour).draw(canvas, left, top + 6)
    for sprite, seat, (right, down) in DEVICES:
        props.pictures.frames(sprite)[owner(seat)].draw(canvas, x + right, y + down)
    for player, (_, seat, (right, down)) in enumerate(DEVICES[-2:]):
        is_there = props.prompts.family_of_pad(player) is not None
        words = seat.label if is_there else f"No {seat.label.lower()}"
        props.labels.sprite(words, palette.DEEP).draw(canvas, x + right, y + down + 50)
