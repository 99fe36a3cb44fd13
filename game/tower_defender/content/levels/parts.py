"""What a level is made of.

A map is 24 tiles by 10. The top right, 5 by 8, lies under the card, and holds only scenery.

| Mark | Is |
| --- | --- |
| `.` | A site for a tower |
| `E`, `K` | An entrance, and the keep |
| `>` `<` `^` `v` | Road, and the way along it. A road that points away from another forks from it |
| `+` | A crossing, where each road goes straight on |
| `~` | River. It is bridged where a road crosses it |
| `T`, `b`, `t`, `s`, `p` | Trees, a bush, a toy, a sheep, a vegetable plot |
| `_` | Bare felt that cannot be built on |

Bends are a tile in radius, so there are at least two tiles from one to the next.
One arm of a fork goes straight on: two that part back to back would be read as a circle.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.tower_defender.content.peeps import PeepKind
from game.tower_defender.content.ranks import UNRANKED, Ranks
from game.tower_defender.content.tabletops import Tabletop

COLUMNS, ROWS = 24, 10
MOST_IN_STOCK = 8


class Group(NamedTuple):
    """Peeps of one kind, evenly spaced. They take the routes in turn."""

    kind: PeepKind
    size: int
    gap_ticks: int = 60
    delay_ticks: int = 0
    """From the start of the wave."""


class Wave(NamedTuple):
    """Its first group is the foremost face on the timeline."""

    groups: tuple[Group, ...]
    toughness: float
    rest_ticks: int
    """From its last peep to the next wave."""

    @property
    def ticks(self) -> int:
        return self.rest_ticks + max(g.delay_ticks + g.gap_ticks * g.size for g in self.groups)

    @property
    def has_boss(self) -> bool:
        return any(group.kind.is_boss for group in self.groups)


def wave(toughness: float, *groups: Group, rest_ticks: int = 780) -> Wave:
    return Wave(groups, toughness, rest_ticks)


@dataclass(frozen=True, slots=True, eq=False)
class Level:
    """One battle."""

    address: str
    name: str
    map: str
    waves: tuple[Wave, ...]
    stock: tuple[str, ...]
    """The towers in the shop, unless the player chooses others."""
    credits: int
    lives: int = 20
    tabletop: Tabletop = Tabletop.MEADOW
    problem: str = ""
    """What is new about it, in a sentence or two."""
    brings: tuple[str, ...] = ()
    """The towers that go on sale when it opens."""
    ranks: Mapping[str, Ranks] = field(default_factory=dict)
    is_endless: bool = False
    is_sandbox: bool = False
    """The player can send any peep at will, and wins no stars."""

    @property
    def peeps(self) -> list[PeepKind]:
        """In the order that they first come."""
        return list(dict.fromkeys(group.kind for wave in self.waves for group in wave.groups))

    @property
    def has_stars(self) -> bool:
        return not (self.is_sandbox or self.is_endless)

    def ranks_of(self, tower: str) -> Ranks:
        return self.ranks.get(tower, UNRANKED)

    def toughened(self, multiple: float) -> "Level":
        waves = (wave._replace(toughness=wave.toughness * multiple) for wave in self.waves)
        return replace(self, waves=tuple(waves))
