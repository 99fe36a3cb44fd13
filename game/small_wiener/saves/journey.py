"""How far one adventure has come. Things go by name, so that the castle can be rebuilt under it."""

from typing import NamedTuple

from game.engine.fields import Fields, UnreadableError

STATS, MOST_POINTS = 5, 4
LARGEST_COUNT = 10**9

Splits = tuple[tuple[str, int], ...]
"""Each milestone, with the tick on which it was reached, in order."""


class Journey(NamedTuple):
    """All that outlasts a death, and all that a slot saves."""

    hydrant: str = ""
    """The room in which he wakes. With none, he has yet to find one."""
    points: tuple[int, ...] = (0,) * STATS
    splits: Splits = ()
    was_assisted: bool = False
    """Or was put together from two runs. Either way, it sets no best time."""

    found: frozenset[str] = frozenset()
    """Prizes."""
    visited: frozenset[str] = frozenset()
    opened: frozenset[str] = frozenset()
    """The rooms whose gates are up."""
    cleared: frozenset[str] = frozenset()
    """The rooms whose shut-in fight is won."""
    broken: frozenset[str] = frozenset()
    """A room's name, then the column and row of a crack's first tile."""
    met: frozenset[str] = frozenset()
    """Kinds of enemy."""

    exp: int = 0
    ticks: int = 0
    deaths: int = 0
    kills: int = 0
    ranks_at_kills: int = 0
    """The style rank at each kill, added up."""

    def written(self) -> dict[str, object]:
        """A count stops at the most that can be read back."""
        return {
            **self._asdict(),
            **{name: sorted(getattr(self, name)) for name in _SETS},
            **{name: min(getattr(self, name), LARGEST_COUNT) for name in _COUNTS},
            "points": [*self.points],
            "splits": written_splits(self.splits),
        }

    @classmethod
    def read(cls, saved: Fields) -> "Journey":
        return cls(
            saved.word("hydrant") if saved.data.get("hydrant", "") != "" else "",
            read_points(saved),
            read_splits(saved.table("splits")),
            saved.flag("was_assisted", default=False),
        )._replace(
            **{name: frozenset(saved.words(name)) for name in _SETS},  # type: ignore[arg-type]
            **{name: saved.whole(name, 0, LARGEST_COUNT) for name in _COUNTS},  # type: ignore[arg-type]
        )


_SETS = ("found", "visited", "opened", "cleared", "broken", "met")
_COUNTS = ("exp", "ticks", "deaths", "kills", "ranks_at_kills")


def joined(earlier: Journey, later: Journey) -> Journey:
    """All that either has done, with the later one's hydrant and points."""
    if not later.visited:
        return earlier
    is_spliced = bool(earlier.found - later.found) and bool(later.found - earlier.found)
    return later._replace(
        splits=_in_order(dict(earlier.splits) | dict(later.splits)),
        was_assisted=earlier.was_assisted or later.was_assisted or is_spliced,
        **{name: getattr(earlier, name) | getattr(later, name) for name in _SETS},
        **{name: max(getattr(earlier, name), getattr(later, name)) for name in _COUNTS},
    )


def read_points(saved: Fields) -> tuple[int, ...]:
    points = saved.wholes("points", MOST_POINTS) or (0,) * STATS
    if len(points) != STATS:
        raise UnreadableError(f"its “points” are not for {STATS} stats")
    return points


def read_splits(splits: Fields) -> Splits:
    return _in_order({name: splits.whole(name, 0, LARGEST_COUNT) for name in splits.data})


def written_splits(splits: Splits) -> dict[str, int]:
    return {name: min(ticks, LARGEST_COUNT) for name, ticks in splits}


def _in_order(ticks: dict[str, int]) -> Splits:
    return tuple(sorted(ticks.items(), key=lambda split: split[1]))
