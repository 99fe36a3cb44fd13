"""The whole castle: rooms on a grid of screens, which join wherever their edges are open."""

from functools import cache
from typing import NamedTuple

from game.small_wiener.content.bosses import BOSSES
from game.small_wiener.content.castle import baths, kitchens, rookery, still_hour, tower
from game.small_wiener.content.room import SCREEN_COLUMNS, SCREEN_ROWS, SOLID, TILE, Cell, Room


class Area(NamedTuple):
    """Its name is also that of its rooms' theme, and of its song."""

    name: str
    label: str
    rooms: tuple[Room, ...]


AREAS = {
    area.name: area
    for area in (
        Area("castle", "The Still Hour", (*still_hour.ROOMS, *tower.ROOMS)),
        Area("kitchen", "The Kitchens", kitchens.ROOMS),
        Area("baths", "The Baths", baths.ROOMS),
        Area("rookery", "The Rookery", rookery.ROOMS),
    )
}
CASTLE = {room.name: room for area in AREAS.values() for room in area.rooms}

FRONT_GATE = CASTLE["front-gate"]
ARENAS = tuple(room for boss in BOSSES for room in CASTLE.values() if room.boss == boss)
FINALE = ARENAS[-1]

BY_SCREEN = {screen: room for room in CASTLE.values() for screen in room.screens}


@cache
def openings(room: Room) -> dict[Room, list[Cell]]:
    """The open tiles of its edge, by the room that each leads to."""
    columns, rows = len(room.rows[0]), len(room.rows)
    edges = (
        *(
            (column, row, 0, down)
            for column in range(columns)
            for row, down in ((0, -1), (rows - 1, 1))
        ),
        *(
            (column, row, right, 0)
            for row in range(rows)
            for column, right in ((0, -1), (columns - 1, 1))
        ),
    )
    found: dict[Room, list[Cell]] = {}
    left, top = room.origin
    for column, row, right, down in edges:
        if room.tile(column, row) not in SOLID:
            beyond = room_at(left + (column + right) * TILE, top + (row + down) * TILE)
            found.setdefault(beyond, []).append((column, row))
    return found


def room_at(x: float, y: float) -> Room:
    """In the castle's pixels."""
    return BY_SCREEN[int(x // (SCREEN_COLUMNS * TILE)), int(y // (SCREEN_ROWS * TILE))]
