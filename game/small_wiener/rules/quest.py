"""What a run of the adventure knows, and a run of the training room does not."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.small_wiener.content.castle import FINALE
from game.small_wiener.content.machinery import WINDER_RESTS_TICKS
from game.small_wiener.content.room import Cell, Room, Spot
from game.small_wiener.content.style import POINTS_PER_RANK
from game.small_wiener.saves.journey import Journey


class Place(NamedTuple):
    """Somewhere to stand."""

    room: Room
    x: float
    y: float


@dataclass(slots=True)
class Stay:
    """It lasts until he leaves the room."""

    room: Room
    """As its map has it. The state's own room lacks whatever is open, broken or fallen."""
    ticks: int = 0
    is_shut_in: bool = False
    perches: dict[frozenset[Cell], int] = field(default_factory=dict)
    """The tick on which each was stood on, until it is back."""
    winders: dict[tuple[int, int], int] = field(default_factory=dict)
    """Likewise."""
    switches: frozenset[tuple[int, int]] = frozenset()
    """Those that are tripped."""

    def is_wound(self, winder: tuple[int, int]) -> bool:
        return self.ticks - self.winders.get(winder, -WINDER_RESTS_TICKS) >= WINDER_RESTS_TICKS


@dataclass(slots=True)
class Style:
    """How well the fight has been going."""

    points: int = 0
    recent_feats: tuple[object, ...] = ()
    idle_ticks: int = 0

    @property
    def rank(self) -> int:
        return self.points // POINTS_PER_RANK


@dataclass(slots=True)
class Quest:
    """The adventure, or the boss rush."""

    journey: Journey
    stay: Stay
    safe_place: Place
    is_rush: bool = False
    ticks: int = 0
    """The speedrun's clock. It is put into the journey only when that is saved."""
    style: Style = field(default_factory=Style)
    slain: frozenset[tuple[str, Spot]] = frozenset()
    """By room and post. They are back after a death or a rest."""
    is_at_hydrant: bool = False

    # Each counts down to what it is named for, and is 0 when that is not coming.
    return_in_ticks: int = 0
    revival_in_ticks: int = 0
    triumph_in_ticks: int = 0

    is_won: bool = False
    is_lost: bool = False

    @property
    def saved(self) -> Journey:
        return self.journey._replace(ticks=self.ticks)

    @property
    def is_timed(self) -> bool:
        """The clock stops on the last blow."""
        return not (self.is_lost or FINALE.name in self.journey.cleared)

    @property
    def is_helpless(self) -> bool:
        return bool(self.return_in_ticks or self.revival_in_ticks or self.is_lost)

    def split(self, milestone: str) -> None:
        journey = self.journey
        if milestone not in dict(journey.splits):
            self.journey = journey._replace(splits=(*journey.splits, (milestone, self.ticks)))
