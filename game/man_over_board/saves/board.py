"""Runs that can fairly be compared."""

import re
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from game.engine.fields import UnreadableError, quoted
from game.man_over_board.content.choices import Mode, Seat, Speed
from game.man_over_board.rules.setup import Setup

_NAME = re.compile(
    "/".join(f"({'|'.join(kind)})" for kind in (Mode, Speed, Seat)) + "(?:/([0-9A-F]{8}))?"
)


def mark_of(own_words: Sequence[str]) -> str:
    """Tells one list from another."""
    return f"{zlib.crc32(' '.join(own_words).encode()):08X}" if own_words else ""


def list_label(mark: str) -> str:
    return f"List {mark[:4]}" if mark else ""


class Board(NamedTuple):
    """Each has its own records and ghost. A list may be of any ease, so each is kept apart."""

    mode: Mode
    speed: Speed
    seat: Seat
    list_mark: str = ""

    @classmethod
    def of(cls, setup: Setup) -> "Board":
        return cls(setup.mode, setup.speed, setup.entrants[0].seat, mark_of(setup.own_words))

    @classmethod
    def named(cls, name: str) -> "Board":
        if not (found := _NAME.fullmatch(name)):
            raise UnreadableError(f"it names rules that the game does not have, “{quoted(name)}”")
        mode, speed, seat, mark = found.groups("")
        return cls(Mode(mode), Speed(speed), Seat(seat), mark)

    @property
    def name(self) -> str:
        return "/".join(filter(None, self))

    @property
    def label(self) -> str:
        seat = "" if self.seat is Seat.KEYBOARD else self.seat.label
        parts = (self.mode.label, self.speed.label, seat, list_label(self.list_mark))
        return ", ".join(filter(None, parts))

    @property
    def rank(self) -> tuple[object, ...]:
        """For listing records: the game's own words first, then as the menus have them."""
        places = (list(type(each)).index(each) for each in (self.seat, self.mode, self.speed))
        return (self.list_mark, *places)
