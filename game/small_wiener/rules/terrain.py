"""Moves bodies through a room's tiles. Nothing else may move one, so none is ever in a wall."""

from collections.abc import Container
from math import ceil, floor, sqrt

from game.engine.geometry import Point
from game.small_wiener.content.room import FLOORS, LADDER, SOLID, TILE, Cell, Room
from game.small_wiener.rules.body import Body, Box, sign

LONGEST_STEP = TILE // 2
SIGHT_STEP = 8


def is_blocked(room: Room, box: Box, by: Container[str] = SOLID) -> bool:
    columns = _span(box.left, box.right)
    return any(room.tile(c, row) in by for row in _span(box.top, box.bottom) for c in columns)


def cells_in(box: Box) -> list[Cell]:
    return [(c, row) for row in _span(box.top, box.bottom) for c in _span(box.left, box.right)]


def cells_under(body: Body) -> list[Cell]:
    return cells_in(body.box._replace(top=body.y, bottom=body.y + 1))


def is_in_sight(room: Room, start: Point, end: Point) -> bool:
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    steps = int(sqrt(across * across + down * down) / SIGHT_STEP)
    return not any(
        is_stone_at(room, x + across * n / steps, y + down * n / steps) for n in range(steps)
    )


def is_stone_at(room: Room, x: float, y: float) -> bool:
    return room.tile(floor(x / TILE), floor(y / TILE)) in SOLID


def is_ladder_at(room: Room, x: float, y: float) -> bool:
    return room.tile(floor(x / TILE), floor(y / TILE)) == LADDER


def is_floor(room: Room, column: int, row: int) -> bool:
    """Whether the tile's top can be stood on. A ladder's highest tile is a platform."""
    tile = room.tile(column, row)
    return tile in FLOORS or (tile == LADDER and room.tile(column, row - 1) != LADDER)


def has_floor(room: Room, box: Box) -> bool:
    row, offset = divmod(box.bottom, TILE)
    return offset == 0 and any(is_floor(room, c, int(row)) for c in _span(box.left, box.right))


def move_across(room: Room, body: Body, distance: float) -> bool:
    """Says whether a wall stopped it."""
    way = sign(distance)
    for step in _steps(distance):
        box = body.box_at(body.x + step, body.y)
        if is_blocked(room, box):
            wall = ceil(box.right / TILE) - 1 if way > 0 else floor(box.left / TILE) + 1
            body.x = wall * TILE - way * body.width / 2
            return True
        body.x += step
    return False


def move_up(room: Room, body: Body, distance: float) -> bool:
    """Says whether a ceiling stopped it."""
    body.is_grounded = False
    for step in _steps(distance):
        box = body.box_at(body.x, body.y - step)
        if is_blocked(room, box):
            body.y = (floor(box.top / TILE) + 1) * TILE + body.height
            return True
        body.y -= step
    return False


def move_down(room: Room, body: Body, distance: float) -> None:
    """Lands flush on the first floor on the way, however fast it goes."""
    floor_y = floor_within(room, body, distance)
    body.is_grounded = floor_y is not None
    body.y = body.y + distance if floor_y is None else floor_y


def move(room: Room, body: Body) -> None:
    """By its speeds, each of which is lost against whatever stops it."""
    if move_across(room, body, body.vx):
        body.vx = 0
    if body.vy < 0:
        stopped = move_up(room, body, -body.vy)
    else:
        move_down(room, body, body.vy)
        stopped = body.is_grounded
    if stopped:
        body.vy = 0


def shift(room: Room, body: Body, right: float, down: float) -> bool:
    """A nudge that passes platforms. Says whether there was room for it."""
    if is_blocked(room, body.box_at(body.x + right, body.y + down)):
        return False
    body.x, body.y = body.x + right, body.y + down
    return True


def floor_within(room: Room, body: Body, distance: float) -> int | None:
    columns = _span(body.x - body.width / 2, body.x + body.width / 2)
    for row in range(ceil(body.y / TILE), floor((body.y + distance) / TILE) + 1):
        if any(is_floor(room, column, row) for column in columns):
            return row * TILE
    return None


def _span(start: float, end: float) -> range:
    return range(floor(start / TILE), ceil(end / TILE))


def _steps(distance: float) -> list[float]:
    count = ceil(abs(distance) / LONGEST_STEP)
    return [distance / count] * count if count else []
