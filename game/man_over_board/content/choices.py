"""What a player can choose before a run. The values are written in saves, replays and links."""

from enum import StrEnum, auto


class Mode(StrEnum):
    """Classic is the core rules alone."""

    DEEP_BREATH = "deep-breath"
    CLASSIC = auto()

    @property
    def label(self) -> str:
        return self.replace("-", " ").title()


class Speed(StrEnum):
    """How hard the sea pulls at the start, from the least."""

    GENTLE = auto()
    BRISK = auto()
    FIERCE = auto()

    @property
    def label(self) -> str:
        return self.title()


class Seat(StrEnum):
    """The keys or buttons that one player swims with."""

    KEYBOARD = auto()
    LEFT_HALF = "left-half"
    RIGHT_HALF = "right-half"
    ARROWS = auto()
    PAD = auto()
    SECOND_PAD = "second-pad"

    @property
    def label(self) -> str:
        return self.replace("-", " ").title()

    @property
    def has_letters(self) -> bool:
        """The others have four buttons, which stand for all of the letters."""
        return self in {Seat.KEYBOARD, Seat.LEFT_HALF, Seat.RIGHT_HALF}

    @property
    def is_half(self) -> bool:
        return self in {Seat.LEFT_HALF, Seat.RIGHT_HALF}

    def overlaps(self, other: "Seat") -> bool:
        share_letters = self.has_letters and other.has_letters and Seat.KEYBOARD in {self, other}
        return self is other or share_letters


PAD_SEATS = (Seat.PAD, Seat.SECOND_PAD)
"""In the order that the pads came."""

HANDICAPS_WPM = (10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 100, 120, 150)
"""In a match, each player's sea is made for a typist of one of these speeds."""

USUAL_HANDICAP_WPM = 30
