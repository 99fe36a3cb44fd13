"""The lasting improvements that winnings buy for one kind of tower."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.tower_defender.content.weapons import Neighbours, TowerKind


class Track(StrEnum):
    """One way in which a tower can be improved, by its field of `Ranks`."""

    LEVEL = auto()
    RANGE = auto()
    PRICE = auto()
    HEALTH = auto()
    SHIELD = auto()


class Ranks(NamedTuple):
    """How many have been bought on each track."""

    level: int = 0
    """The first lets it specialise, and the second adds a level after that."""
    range: int = 0
    price: int = 0
    health: int = 0
    shield: int = 0

    def on(self, track: Track) -> int:
        rank: int = getattr(self, track)
        return rank

    def moved(self, track: Track, by: int) -> "Ranks":
        return Ranks(*(self.on(each) + by * (each is track) for each in Track))

    def percent(self, track: Track) -> int:
        return self.on(track) * PERCENT_EACH[track]


UNRANKED, SPECIALIST = Ranks(), Ranks(level=1)

PERCENT_EACH = {Track.RANGE: 6, Track.PRICE: 5, Track.HEALTH: 10, Track.SHIELD: 20}

MARBLES = {
    Track.LEVEL: (8, 16),
    Track.RANGE: (4, 6, 8),
    Track.PRICE: (4, 6, 8),
    Track.HEALTH: (4, 6, 8),
    Track.SHIELD: (2, 3, 4),
}
"""What each rank costs. There are no more than these."""


def tracks_of(kind: TowerKind) -> list[Track]:
    """Only those that do something: a rank of range seldom brings a boost another tile."""
    weapon = kind.weapon
    uses = {
        Track.RANGE: not isinstance(weapon.footprint, Neighbours),
        Track.HEALTH: weapon.health_damage,
        Track.SHIELD: weapon.shield_damage,
    }
    return [track for track in Track if uses.get(track, True)]
