"""All that is settled before a run. With the seed and the commands, it is the whole run."""

from dataclasses import dataclass
from typing import NamedTuple

from game.engine.fields import Fields, UnreadableError
from game.man_over_board.content.choices import (
    HANDICAPS_WPM,
    USUAL_HANDICAP_WPM,
    Mode,
    Seat,
    Speed,
)
from game.man_over_board.content.keys import LETTERS, WORD_CHARACTERS
from game.man_over_board.content.tuning import BEGINNERS_ALLOWANCE_WPM
from game.man_over_board.content.words import LONGEST_OWN_WORD, MOST_OWN_WORDS


class Entrant(NamedTuple):
    """One player. The handicap counts only in a match."""

    seat: Seat = Seat.KEYBOARD
    handicap_wpm: int = USUAL_HANDICAP_WPM

    @property
    def pace(self) -> int:
        return self.handicap_wpm - BEGINNERS_ALLOWANCE_WPM

    def written(self) -> dict[str, object]:
        return self._asdict()

    @classmethod
    def read(cls, saved: Fields) -> "Entrant":
        handicap = saved.whole("handicap_wpm", USUAL_HANDICAP_WPM, HANDICAPS_WPM[-1])
        if handicap not in HANDICAPS_WPM:
            raise UnreadableError(f"it has a handicap of {handicap}, which the game does not offer")
        return cls(saved.one_of("seat", Seat.KEYBOARD), handicap)


@dataclass(frozen=True)
class Setup:
    """One entrant swims alone; two play a match."""

    mode: Mode = Mode.DEEP_BREATH
    speed: Speed = Speed.GENTLE
    entrants: tuple[Entrant, ...] = (Entrant(),)
    pointer_waits: bool = True
    own_words: tuple[str, ...] = ()
    """In place of the game's."""
    in_order: bool = False
    practised: str = ""
    """The letters that the words lean toward."""
    forgives_mashing: bool = False

    @property
    def is_match(self) -> bool:
        return len(self.entrants) > 1

    def written(self) -> dict[str, object]:
        entrants = [entrant.written() for entrant in self.entrants]
        return {**vars(self), "entrants": entrants, "own_words": list(self.own_words)}

    @classmethod
    def read(cls, saved: Fields) -> "Setup":
        entrants = tuple(map(Entrant.read, saved.tables("entrants")))
        if len(entrants) not in {1, 2}:
            raise UnreadableError("it has neither one player nor two")
        practised = saved.text("practised", len(LETTERS))
        if not LETTERS.issuperset(practised):
            raise UnreadableError("it practises something that is not a letter")
        return cls(
            mode=saved.one_of("mode", Mode.DEEP_BREATH),
            speed=saved.one_of("speed", Speed.GENTLE),
            entrants=entrants,
            pointer_waits=saved.flag("pointer_waits", default=True),
            own_words=read_own_words(saved),
            in_order=saved.flag("in_order", default=False),
            practised=practised,
            forgives_mashing=saved.flag("forgives_mashing", default=False),
        )


def read_own_words(saved: Fields) -> tuple[str, ...]:
    words = saved.words("own_words")
    if len(words) > MOST_OWN_WORDS:
        raise UnreadableError(f"it has more than {MOST_OWN_WORDS} words")
    for word in words:
        if len(word) > LONGEST_OWN_WORD or not WORD_CHARACTERS.issuperset(word):
            raise UnreadableError(f"its word “{word}” cannot be typed")
    return words
