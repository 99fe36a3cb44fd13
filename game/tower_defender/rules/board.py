"""A level's map, as the rules see it: routes to measure along, and sites to build on.

A peep is only ever a distance along a route. A circle on the board becomes the stretches of each
route that lie inside it, so finding the peeps in a circle is a bisection of a sorted list.
"""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, pairwise
from typing import NamedTuple

from game.engine.geometry import Point
from game.tower_defender.rules.circle import unit_circle

Tile = tuple[int, int]

SAMPLES_PER_TILE = 40
SPOTS_PER_TILE = 8
BEND_PIECES = 6
MOST_ROUTES = 16
"""Each fork doubles them, so a small map could have millions."""

WAYS = {">": (1, 0), "<": (-1, 0), "^": (0, -1), "v": (0, 1)}

_QUARTER_TURN = unit_circle(4 * BEND_PIECES)[1 : BEND_PIECES + 1]


class MapError(ValueError):
    """A map does not make sense. The message says where."""


class Stretch(NamedTuple):
    """Part of a route, by the distances of its ends."""

    route: int
    start: float
    end: float


class Route:
    """One way from an entrance to the keep."""

    def __init__(self, corners: Sequence[Tile]) -> None:
        self.corners = tuple(corners)
        self.pieces: list[tuple[float, Point, Point, float]] = []
        """Each straight piece: the distance at which it starts, where, its way and its length."""
        self.length = 0.0
        for (x, y), (next_x, next_y) in pairwise(_rounded(corners)):
            if length := math.sqrt((next_x - x) * (next_x - x) + (next_y - y) * (next_y - y)):
                way = ((next_x - x) / length, (next_y - y) / length)
                self.pieces.append((self.length, (x, y), way, length))
                self.length += length
        self.samples = list(self._sampled())

    def at(self, distance: float) -> Point:
        return self.samples[int(distance * SAMPLES_PER_TILE)]

    def spot_near(self, distance: float) -> Point:
        """Circles are centred on few spots, so that the stretches in each can be remembered."""
        nearest = round(distance * SPOTS_PER_TILE) / SPOTS_PER_TILE
        return self.at(max(0, min(self.length, nearest)))

    def within(self, centre: Point, radius: float) -> list[tuple[float, float]]:
        stretches: list[tuple[float, float]] = []
        for start, (x, y), (right, down), length in self.pieces:
            along = (centre[0] - x) * right + (centre[1] - y) * down
            aside = (centre[0] - x) * down - (centre[1] - y) * right
            if abs(aside) >= radius:
                continue
            half_chord = math.sqrt(radius * radius - aside * aside)
            enters, leaves = max(0, along - half_chord), min(length, along + half_chord)
            if enters < leaves:
                joins_on = stretches and stretches[-1][1] == start + enters
                begins = stretches.pop()[0] if joins_on else start + enters
                stretches.append((begins, start + leaves))
        return stretches

    def _sampled(self) -> Iterator[Point]:
        sample = 0
        for start, (x, y), (right, down), length in self.pieces:
            while (along := sample / SAMPLES_PER_TILE - start) <= length:
                yield x + right * along, y + down * along
                sample += 1
        yield self.corners[-1]


class Board:
    """It never changes, so battles on one map share it."""

    def __init__(self, text: str) -> None:
        self.marks = {
            (column, row): mark
            for row, line in enumerate(text.split())
            for column, mark in enumerate(line)
        }
        self.sites = tuple(tile for tile, mark in self.marks.items() if mark == ".")
        entrances = [tile for tile, mark in self.marks.items() if mark == "E"]
        if not entrances:
            raise MapError("The map has no entrance.")
        trails = (trail for entrance in entrances for trail in self._trails([entrance]))
        found = list(islice(trails, MOST_ROUTES + 1))
        if len(found) > MOST_ROUTES:
            raise MapError(f"The map has more than {MOST_ROUTES} routes.")
        self.routes = tuple(Route(corners_of(trail)) for trail in found)
        self.within = lru_cache(maxsize=4096)(self._within)

    def _within(self, centre: Point, radius: float) -> tuple[Stretch, ...]:
        return tuple(
            Stretch(number, start, end)
            for number, route in enumerate(self.routes)
            for start, end in route.within(centre, radius)
        )

    def _trails(self, so_far: list[Tile]) -> Iterator[list[Tile]]:
        here = so_far[-1]
        if self.marks.get(here) == "K":
            yield so_far
            return
        if self.marks.get(here) != "+" and so_far.count(here) > 1:
            raise MapError(f"The road goes round in a circle at {here}.")
        if not (ways := self._ways_on(so_far)):
            raise MapError(f"The road stops short of the keep at {here}.")
        for right, down in ways:
            yield from self._trails([*so_far, (here[0] + right, here[1] + down)])

    def _ways_on(self, so_far: list[Tile]) -> list[Tile]:
        (x, y), mark = so_far[-1], self.marks.get(so_far[-1], "")
        if mark == "+":
            return [(x - so_far[-2][0], y - so_far[-2][1])]
        if mark != "E" and mark not in WAYS:
            return []
        return [
            (right, down)
            for arrow, (right, down) in WAYS.items()
            if arrow in {mark, self.marks.get((x + right, y + down))}
        ]


@lru_cache(maxsize=8)
def board_of(text: str) -> Board:
    return Board(text)


def corners_of(trail: Sequence[Tile]) -> list[Tile]:
    """Its two ends, and the tiles where it turns."""
    turns = (
        here
        for before, here, after in zip(trail, trail[1:], trail[2:], strict=False)
        if before[0] != after[0] and before[1] != after[1]
    )
    return [trail[0], *turns, trail[-1]]


def way_between(start: Tile, end: Tile) -> Tile:
    return (end[0] > start[0]) - (end[0] < start[0]), (end[1] > start[1]) - (end[1] < start[1])


def _rounded(corners: Sequence[Tile]) -> Iterator[Point]:
    for here, after in pairwise(corners[1:-1]):
        if abs(after[0] - here[0]) + abs(after[1] - here[1]) < 2:
            raise MapError(f"The bends at {here} and {after} are too close together.")
    yield corners[0]
    for before, (x, y), after in zip(corners, corners[1:], corners[2:], strict=False):
        (in_x, in_y), (out_x, out_y) = way_between(before, (x, y)), way_between((x, y), after)
        yield x - in_x, y - in_y
        for cosine, sine in _QUARTER_TURN:
            short, turned = 1 - sine, 1 - cosine
            yield x - in_x * short + out_x * turned, y - in_y * short + out_y * turned
    yield corners[-1]
