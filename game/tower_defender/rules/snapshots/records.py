"""Tables: a row of headings, then a row for each thing. A crowd is small and quick to write so."""

from collections.abc import Iterable
from operator import attrgetter

from game.engine.fields import Fields, UnreadableError
from game.engine.geometry import Point
from game.tower_defender.rules.state import NEVER

MOST_ROWS = 5000
LARGEST_AMOUNT = 10**18
"""Of health, damage or credits. An endless battle's grow without end, but not so far."""
FURTHEST_TILES = 100


class Record(Fields):
    """A snapshot, or one row of one of its tables."""

    def number(self, name: str, least: float = 0, most: float = LARGEST_AMOUNT) -> float:
        """A whole one stays whole, since the state's hash tells 1 from 1.0."""
        number = self.data.get(name)
        if type(number) is bool or not (
            isinstance(number, int | float) and least <= number <= most
        ):
            raise UnreadableError(f"its “{name}” is not a number from {least:,} to {most:,}")
        return number

    def count(self, name: str, most: int = NEVER) -> int:
        """A crowd has ten thousand of these, so a sound one is given with no more ado."""
        count = self.data.get(name)
        return count if type(count) is int and 0 <= count <= most else self.whole(name, 0, most)

    def point(self) -> Point:
        return self.number("x", -1, FURTHEST_TILES), self.number("y", -1, FURTHEST_TILES)

    def rows(self, name: str, most: int = MOST_ROWS) -> list["Record"]:
        match self.data.get(name):
            case [list(headings), *rows] if all(type(heading) is str for heading in headings):
                if len(rows) > most:
                    raise UnreadableError(f"it has more than {most:,} {name}")
                sound = [row for row in rows if isinstance(row, list) and len(row) == len(headings)]
                if len(sound) == len(rows):
                    return [Record(dict(zip(headings, row, strict=True))) for row in sound]
        raise UnreadableError(f"its “{name}” is not a table")


def table(headings: str, rows: Iterable[object]) -> list[object]:
    return [headings.split(), *rows]


def table_of(things: Iterable[object], attributes: str) -> list[object]:
    """An attribute such as `kind.name` is headed by its first part."""
    paths = attributes.split()
    return [[path.partition(".")[0] for path in paths], *map(attrgetter(*paths), things)]
