"""A keyboard, or four buttons, coloured by how slow each key was and badged with its slips."""

from bisect import bisect

import pygame

from game.engine.geometry import Point
from game.kit.text import Align
from game.man_over_board.coach.letters import Tallies, Tally, slowness, total
from game.man_over_board.content import palette
from game.man_over_board.content.choices import Seat
from game.man_over_board.content.keys import QWERTY_ROWS, Shape
from game.man_over_board.view.key_names import name_of_key
from game.man_over_board.view.props import Props
from game.man_over_board.view.shapes import Standing, draw_shape, legend_of

KEY_PITCH, ROW_PITCH = 40, 38
FIRST_KEY = (-180, -40)
ROW_INDENTS = (0, 0.25, 0.75)
SPACE_AT = (-20, 70)
SPARE_PLACES = ((148, 36), (188, 36), (188, -2))
"""For the most tried of any keys that QWERTY lacks."""

BUTTONS_AT = {Shape.TOP: (0, -34), Shape.RIGHT: (104, 12), Shape.BOTTOM: (0, 58)}
BUTTONS_AT[Shape.LEFT] = (-104, 12)

HEAT_STEPS = (0.9, 1.09, 1.18, 1.32)
"""Times the typist's own average."""

MOST_SLIPS_SHOWN = 99


class HeatMap:
    """The heat is against the typist's own average, so it means the same at any speed."""

    def __init__(self, props: Props, seat: Seat, tallies: Tallies) -> None:
        self._props = props
        self._seat = seat
        self._tallies = tallies
        self._everything = total(tallies.values())
        self._places = _letter_places(tallies) if seat.has_letters else BUTTONS_AT

    def draw(self, canvas: pygame.Surface, x: float, y: float) -> None:
        props = self._props
        props.pictures.sprite("panel").draw(canvas, x, y)
        for key, (right, down) in self._places.items():
            self._draw_key(canvas, key, x + right, y + down)
        for key, (right, down) in self._places.items():
            if slips := self._tallies.get(key, Tally()).slips:
                corner = 92 if key == " " else 14
                self._draw_badge(
                    canvas, str(min(MOST_SLIPS_SHOWN, slips)), x + right + corner, y + down - 12
                )
        self._draw_legend(canvas, x - 198, y - 70)

    def _draw_key(self, canvas: pygame.Surface, key: str, x: float, y: float) -> None:
        props, tally = self._props, self._tallies.get(key)
        heat = 1 + bisect(HEAT_STEPS, slowness(tally, self._everything)) if tally else 0
        props.pictures.frames("heat-space" if key == " " else "heat-key")[heat].draw(canvas, x, y)
        if key == " ":
            props.labels.sprite("Space", palette.ABYSS).draw(canvas, x, y + 6)
        elif self._seat.has_letters:
            letter = key.upper() if key.isascii() else key
            props.small_letters.sprite(letter, palette.ABYSS).draw(canvas, x, y + 6)
        else:
            legend = legend_of(props, self._seat, Shape(key))
            draw_shape(canvas, props, legend, Standing.DONE, x, y)
            is_left = key == Shape.LEFT
            name = name_of_key(props, self._seat, key)
            label = props.labels.sprite(name, palette.ABYSS, Align.RIGHT if is_left else Align.LEFT)
            label.draw(canvas, x + (-28 if is_left else 28), y + 6)

    def _draw_badge(self, canvas: pygame.Surface, count: str, x: float, y: float) -> None:
        x += 4 * (len(count) - 1)  # A wider one must not hide its letter.
        self._props.pictures.frames("miss-badge")[len(count) - 1].draw(canvas, x, y)
        self._props.labels.sprite(count, palette.CREAM).draw(canvas, x, y + 6)

    def _draw_legend(self, canvas: pygame.Surface, x: float, y: float) -> None:
        labels = self._props.labels
        labels.sprite("Quick", palette.ABYSS, Align.LEFT).draw(canvas, x, y)
        self._props.pictures.sprite("heat-scale").draw(canvas, x + 98, y - 6)
        labels.sprite("Slow", palette.ABYSS, Align.LEFT).draw(canvas, x + 152, y)
        self._props.pictures.sprite("miss-badge").draw(canvas, x + 320, y - 6)
        labels.sprite("Slips", palette.ABYSS, Align.LEFT).draw(canvas, x + 336, y)


def _letter_places(tallies: Tallies) -> dict[str, Point]:
    left, top = FIRST_KEY
    places: dict[str, Point] = {
        letter: (left + (column + ROW_INDENTS[row]) * KEY_PITCH, top + row * ROW_PITCH)
        for row, letters in enumerate(QWERTY_ROWS)
        for column, letter in enumerate(letters)
    }
    places[" "] = SPACE_AT
    others = sorted(set(tallies) - set(places), key=lambda key: (-tallies[key].tries, key))
    return places | dict(zip(others, SPARE_PLACES, strict=False))
