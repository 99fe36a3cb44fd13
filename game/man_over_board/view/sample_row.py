"""A few words with one slip in them, to show what the pointer does about it."""

import pygame

from game.man_over_board.rules.keys import press
from game.man_over_board.rules.setup import Setup
from game.man_over_board.rules.step import begin
from game.man_over_board.view.props import Props
from game.man_over_board.view.row import LETTERS, RowView

WORDS = ("deep", "blue", "water")
TYPED = {True: "deep bk", False: "deep bkue"}
STRIP_HEIGHT = 68


class SampleRow:
    """The real rules type it, and the real row draws it."""

    def __init__(self, props: Props, x: int, y: int, *, pointer_waits: bool) -> None:
        setup = Setup(pointer_waits=pointer_waits, own_words=WORDS, in_order=True)
        (swimmer,) = begin(0, setup).round.swimmers
        swimmer.script.row, swimmer.script.upcoming = " ".join(WORDS), ""
        for key in TYPED[pointer_waits]:
            press(setup, swimmer, key, tick=0)
        self._props = props
        self._centre = (x, y)
        left = x - (len(swimmer.script.row) - 1) * LETTERS.column_width // 2
        self._row = RowView(props, swimmer, left)
        self._row.on_miss()
        self._row.settle()

    def draw(self, canvas: pygame.Surface) -> None:
        x, y = self._centre
        self._props.pictures.sprite("ink-card").draw(canvas, x, y)
        self._row.draw(canvas, y - STRIP_HEIGHT / 2, prompts=False)
