"""Runs that can fairly be compared."""

from typing import NamedTuple

from game.man_over_board.content.choices import Mode, Seat, Speed
from game.man_over_board.rules.script import words_for
from game.man_over_board.rules.setup import Setup


class Board(NamedTuple):
    """Each has its own records and ghost. An own list may be of any ease, so it is kept apart."""

    mode: Mode
    speed: Speed
    seat: Seat
    has_own_words: bool = False

    @classmethod
    def of(cls, setup: Setup) -> "Board":
        seat = setup.entrants[0].seat
        return cls(setup.mode, setup.speed, seat, words_for(setup, seat) is setup.own_words)

    @property
    def name(self) -> str:
        return f"{self.mode}/{self.speed}/{self.seat}{'/own' if self.has_own_words else ''}"

    @property
    def label(self) -> str:
        seat = "" if self.seat is Seat.KEYBOARD else self.seat.label
        words = "My List" if self.has_own_words else ""
        return ", ".join(filter(None, (self.mode.label, self.speed.label, seat, words)))


BOARDS = {
    board.name: board
    for board in (
        Board(mode, speed, seat, has_own_words)
        for seat in Seat
        for has_own_words in (False, True)
        for mode in Mode
        for speed in Speed
    )
}
"""All of them, by name, in the order that records are listed."""
