"""What the player chose last, and their own list of words."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.engine.fields import Fields, UnreadableError
from game.engine.saves import SaveFormat
from game.man_over_board.content.choices import Mode, Seat, Speed
from game.man_over_board.rules.setup import Entrant, read_own_words

USUAL_RIVALS = (Entrant(Seat.LEFT_HALF), Entrant(Seat.RIGHT_HALF))


class Words(StrEnum):
    """Where the words come from."""

    EVERYDAY = auto()
    PRACTICE = auto()
    MY_LIST = "my-list"

    @property
    def label(self) -> str:
        return self.replace("-", " ").title()


class Options(NamedTuple):
    """A `Setup` is made from these as each run starts."""

    mode: Mode = Mode.DEEP_BREATH
    speed: Speed = Speed.GENTLE
    words: Words = Words.EVERYDAY
    own_words: tuple[str, ...] = ()
    in_order: bool = False
    pointer_waits: bool = True
    seat: Seat | None = None
    """For one player. With none, it is whatever starts the run: a pad, or else the keyboard."""
    rivals: tuple[Entrant, ...] = USUAL_RIVALS

    @property
    def listed_words(self) -> tuple[str, ...]:
        """The player's own list, if it is the one chosen."""
        return self.own_words if self.words is Words.MY_LIST else ()

    def choosing(self, choice: Mode | Speed) -> "Options":
        if isinstance(choice, Mode):
            return self._replace(mode=choice)
        return self._replace(speed=choice)


def _read(saved: Fields) -> Options:
    rivals = tuple(map(Entrant.read, saved.tables("rivals"))) or USUAL_RIVALS
    if len(rivals) != len(USUAL_RIVALS) or rivals[0].seat.overlaps(rivals[1].seat):
        raise UnreadableError("its “rivals” are not two players with a seat each")
    return Options(
        mode=saved.one_of("mode", Mode.DEEP_BREATH),
        speed=saved.one_of("speed", Speed.GENTLE),
        words=saved.one_of("words", Words.EVERYDAY),
        own_words=read_own_words(saved),
        in_order=saved.flag("in_order", default=False),
        pointer_waits=saved.flag("pointer_waits", default=True),
        seat=None if saved.data.get("seat") is None else saved.one_of("seat", Seat.KEYBOARD),
        rivals=rivals,
    )


def _write(options: Options) -> dict[str, object]:
    return {**options._asdict(), "rivals": [rival.written() for rival in options.rivals]}


def _merge(earlier: Options, later: Options) -> Options:
    """A list in use is kept, since the other is still in the file that it came from."""
    return later._replace(own_words=earlier.own_words or later.own_words)


OPTIONS = SaveFormat(
    name="man-over-board-options",
    title="Man Over Board options and word list",
    version=1,
    blank=Options(),
    read=_read,
    write=_write,
    merge=_merge,
)
