"""What a player can do. Only `Wait` moves time, so the rules know nothing of pause or speed."""

from dataclasses import dataclass
from enum import StrEnum, auto

from game.tower_defender.rules.board import Tile


class Targeting(StrEnum):
    """Which of the peeps in range a tower prefers."""

    FIRST = auto()
    LAST = auto()
    STRONG = auto()
    WEAK = auto()
    NEAR = auto()


@dataclass(frozen=True, slots=True)
class Wait:
    """One tick passes."""


@dataclass(frozen=True, slots=True)
class Build:
    """Buys a tower from the level's stock."""

    tile: Tile
    kind: str


@dataclass(frozen=True, slots=True)
class Upgrade:
    """Buys the next level or, at the top, the specialisation that is named."""

    tile: Tile
    specialisation: str = ""


@dataclass(frozen=True, slots=True)
class Sell:
    """Takes a tower away, for part of what was paid."""

    tile: Tile


@dataclass(frozen=True, slots=True)
class Undo:
    """Takes back the last thing bought for a tower, if no time has passed since."""

    tile: Tile


@dataclass(frozen=True, slots=True)
class Aim:
    """Sets a tower's targeting."""

    tile: Tile
    targeting: Targeting


@dataclass(frozen=True, slots=True)
class CallWave:
    """Starts the next wave now."""


@dataclass(frozen=True, slots=True)
class Send:
    """In the sandbox, lets out a party of one kind of peep."""

    kind: str


Order = Build | Upgrade | Sell | Undo | Aim | CallWave | Send
Command = Wait | Order

WAIT = Wait()
