"""The map: each room that has been seen, in its own shape, with what is left to do there."""

import pygame

from game.kit.sprites import Pictures
from game.small_wiener.content.actions import Ability
from game.small_wiener.content.castle import BY_SCREEN, CASTLE, openings
from game.small_wiener.content.palette import (
    FLAME,
    HAZE,
    INK,
    KELP,
    MIST,
    MOSS,
    NIGHT,
    RUSSET,
    SLATE,
    SOOT,
    UMBER,
)
from game.small_wiener.content.room import (
    GATE,
    METAL,
    SCREEN_COLUMNS,
    SCREEN_ROWS,
    STONE,
    TILE,
    Mark,
    Room,
)
from game.small_wiener.saves.journey import Journey

SCREEN_WIDTH, SCREEN_HEIGHT = 48, 33
FIRST_ROW = min(row for _, row in BY_SCREEN)
INKS = {
    "castle": (NIGHT, MIST),
    "kitchen": (UMBER, RUSSET),
    "baths": (KELP, MOSS),
    "rookery": (SOOT, SLATE),
}
"""For stone, and for air."""

_IS_AIR = bytes(chr(code) not in STONE + METAL for code in range(256))


class CastleMap:
    """It is drawn once, as it opens, with its top left at `corner`."""

    def __init__(self, pictures: Pictures, journey: Journey, corner: tuple[int, int]) -> None:
        self._pictures = pictures
        self._journey = journey
        self._corner = corner
        self._rooms = [room for room in CASTLE.values() if room.name in journey.visited]
        self._plans = [_plan_of(room) for room in self._rooms]
        self._unexplored = [
            self._point(room, *((n + 0.5) * TILE for n in cells[len(cells) // 2]))
            for room in self._rooms
            for beyond, cells in openings(room).items()
            if beyond.name not in journey.visited
        ]

    @property
    def wanted(self) -> list[Ability]:
        """The abilities whose marks are on it."""
        locks = {room.lock for room in self._rooms} - self._journey.found
        return [ability for ability in Ability if ability in locks]

    def draw(self, canvas: pygame.Surface) -> None:
        for room, plan in zip(self._rooms, self._plans, strict=True):
            area = canvas.blit(plan, self._point(room, 0, 0))
            pygame.draw.rect(canvas, INK, area, 1)
        for x, y in self._unexplored:
            draw_way_on(canvas, x, y)
        for room in self._rooms:
            for name, at in self._marks(room):
                self._pictures.sprite(f"map-{name}").draw(canvas, *self._point(room, *at))

    def draw_art(self, canvas: pygame.Surface, room: Room, x: float, y: float) -> None:
        area = pygame.Rect(self._point(room, 0, 0), _size_of(room))
        pygame.draw.rect(canvas, HAZE, area, 2)
        self._pictures.sprite("map-art").draw(canvas, *self._point(room, x, y))

    def _marks(self, room: Room) -> list[tuple[str, tuple[float, float]]]:
        journey = self._journey
        is_locked = bool(room.lock) and room.lock not in journey.found
        shown = {
            "hydrant": Mark.HYDRANT,
            "boss": Mark.BOSS * (room.name not in journey.cleared),
            "prize": Mark.PRIZE * (room.prize not in journey.found and not is_locked),
            "lock": GATE * (room.name not in journey.opened and not is_locked),
        }
        marks: list[tuple[str, tuple[float, float]]] = [
            (name, (x, y - 3 * TILE))
            for name, mark in shown.items()
            for x, y in room.spots(mark)[-1:]
        ]
        if is_locked:
            gate = room.middles(GATE)[-1:] or ((room.width // 2, room.height // 2),)
            marks.append((room.lock, gate[0]))
        return marks

    def _point(self, room: Room, x: float, y: float) -> tuple[int, int]:
        across = room.screen[0] + x / (SCREEN_COLUMNS * TILE)
        down = room.screen[1] - FIRST_ROW + y / (SCREEN_ROWS * TILE)
        left, top = self._corner
        return left + round(across * SCREEN_WIDTH), top + round(down * SCREEN_HEIGHT)


def draw_way_on(canvas: pygame.Surface, x: int, y: int) -> None:
    for radius, colour in ((6, INK), (4, FLAME)):
        corners = [(x - radius, y), (x, y - radius), (x + radius, y), (x, y + radius)]
        pygame.draw.polygon(canvas, colour, corners)


def _size_of(room: Room) -> tuple[int, int]:
    across, down = len(room.rows[0]) // SCREEN_COLUMNS, len(room.rows) // SCREEN_ROWS
    return across * SCREEN_WIDTH, down * SCREEN_HEIGHT


def _plan_of(room: Room) -> pygame.Surface:
    tiles = "".join(room.rows).encode().translate(_IS_AIR)
    plan = pygame.image.frombytes(tiles, (len(room.rows[0]), len(room.rows)), "P")
    plan.set_palette([pygame.Color(colour) for colour in INKS[room.theme]])
    return pygame.transform.smoothscale(plan.convert(), _size_of(room))
