"""What the rules say has happened, for the view to show and sound."""

from dataclasses import dataclass
from typing import NamedTuple

from game.man_over_board.content.stages import Stage


@dataclass(frozen=True)
class Hit:
    """The right key, and a stroke."""

    letter: str
    column: int
    strokes: int = 1
    """More, if it makes good the keys before it that floundered."""


@dataclass(frozen=True)
class Floundered:
    """The right key, among so many wrong ones that it did him no good."""


@dataclass(frozen=True)
class Retyped:
    """The right key, for a letter that has already paid."""


@dataclass(frozen=True)
class Miss:
    """A wrong key."""


@dataclass(frozen=True)
class RubbedOut:
    """Backspace took the pointer back."""


@dataclass(frozen=True)
class FinishedWord:
    """The pointer passed a word's last letter."""


@dataclass(frozen=True)
class NewRow:
    """A row was finished and the next has taken its place."""


@dataclass(frozen=True)
class StreakGrew:
    """Another three words in a row were clean."""


@dataclass(frozen=True)
class StreakBroke:
    """A miss ended a streak of three words or more."""


@dataclass(frozen=True)
class Surfaced:
    """His head came up through the waves."""


@dataclass(frozen=True)
class TookPearl:
    """He reached the open clam."""


@dataclass(frozen=True)
class LandedPearl:
    """He brought it to the surface."""

    points: int


@dataclass(frozen=True)
class SentWave:
    """It is on its way to his rival."""


@dataclass(frozen=True)
class SwellRose:
    """The sea has sent a wave of its own at him."""


@dataclass(frozen=True)
class Swamped:
    """A wave broke over him."""


@dataclass(frozen=True)
class Lost:
    """He ran out of air or, in Classic, touched the floor."""


_AtTheKeys = Hit | Floundered | Retyped | Miss | RubbedOut | FinishedWord | NewRow
_InTheSea = Surfaced | TookPearl | LandedPearl | SentWave | SwellRose | Swamped | Lost
Deed = _AtTheKeys | StreakGrew | StreakBroke | _InTheSea


class By(NamedTuple):
    """Something that happened to one player, counted from 0."""

    player: int
    deed: Deed


@dataclass(frozen=True)
class ClamOpened:
    """There is a pearl to dive for."""


@dataclass(frozen=True)
class ClamShut:
    """Nobody came for it."""


@dataclass(frozen=True)
class NewStage:
    """The sea is changing."""

    stage: Stage


@dataclass(frozen=True)
class Counted:
    """A second of the countdown has begun. At 0, they are off."""

    seconds_left: int


@dataclass(frozen=True)
class NewRound:
    """Fresh swimmers have taken the place of the last round's."""


Event = By | ClamOpened | ClamShut | NewStage | Counted | NewRound
