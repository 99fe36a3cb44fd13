"""All in a castle room that moves or changes, but does not fight."""

import math
import re
from collections.abc import Iterator
from functools import cache

import pygame

from game.engine.geometry import PICTURE_HEIGHT, PICTURE_WIDTH
from game.kit.sprites import looped, once
from game.small_wiener.content import machinery
from game.small_wiener.content.folk import FOLK
from game.small_wiener.content.happenings import What
from game.small_wiener.content.palette import KELP, PATINA
from game.small_wiener.content.prizes import PRIZES
from game.small_wiener.content.room import (
    CRACKED_FLOOR,
    CRACKED_WALL,
    GATE,
    METAL,
    PERCH,
    SHUTTER,
    STONE,
    TILE,
    Cell,
    Mark,
)
from game.small_wiener.rules.adventure import guns, hazards
from game.small_wiener.rules.quest import Quest
from game.small_wiener.rules.state import Event, State
from game.small_wiener.view.camera import Camera
from game.small_wiener.view.props import Props

PORTCULLISES = {GATE: "gate", SHUTTER: "shutter"}
CRACKS = {CRACKED_FLOOR: "cracked-floor", CRACKED_WALL: "cracked-wall"}
RISE_TICKS, SLAM_TICKS = 24, 6
RECOIL_TICKS = 8
PADLOCK_ABOVE = 70
WATER_STRIP_WIDTH, WATER_STRIP_DEPTH = 128, 32
FLAME_LOOP_TICKS, WATER_LOOP_TICKS, SHINE_LOOP_TICKS, IDLE_LOOP_TICKS = 12, 48, 36, 70
PRIZE_ABOVE, PRIZE_BOB = 58, 4
TIDEMARK = pygame.Rect(0, 2, 8, 2)


class MachineryView:
    """For one stay in one room."""

    def __init__(self, props: Props, state: State, quest: Quest, camera: Camera) -> None:
        self.talking_ticks: int | None = None
        self._frames = props.pictures.frames
        self._state = state
        self._quest = quest
        self._stay = quest.stay
        self._room = quest.stay.room
        self._camera = camera
        self._moved_at_tick = dict.fromkeys(PORTCULLISES, -RISE_TICKS)

    def hear(self, event: Event) -> None:
        if event.what is What.OPENED_GATE:
            self._moved_at_tick[GATE] = self._stay.ticks
        elif event.what in {What.SHUT_IN, What.CLEARED_ROOM}:
            self._moved_at_tick[SHUTTER] = self._stay.ticks

    def draw_behind(self, canvas: pygame.Surface) -> None:
        for tile, name in PORTCULLISES.items():
            self._draw_portcullis(canvas, tile, name)
        for tile, name in CRACKS.items():
            for cell, at in self._in_view(tile):
                if self._is_there(cell):
                    looped(self._frames(name), sum(cell) / 2).draw(canvas, *at)
        self._draw_perches(canvas)
        self._draw_guns(canvas)
        self._draw_trinkets(canvas)
        self._draw_prize(canvas)
        self._draw_character(canvas)

    def draw_in_front(self, canvas: pygame.Surface) -> None:
        self._draw_burners(canvas)
        self._draw_water(canvas)

    def _draw_portcullis(self, canvas: pygame.Surface, tile: str, name: str) -> None:
        cells = self._room.cells(tile)
        if not cells:
            return
        ticks = self._stay.ticks - self._moved_at_tick[tile]
        raised = 1 - ticks / SLAM_TICKS if self._is_there(cells[0]) else ticks / RISE_TICKS
        if raised >= 1:
            return
        window = canvas.get_clip()
        for (column, row), (x, y) in self._in_view(tile):
            rows = [r for c, r in cells if c == column]
            top = min(rows) * TILE - self._camera.top
            canvas.set_clip(window.clip(0, top, PICTURE_WIDTH, len(rows) * TILE))
            is_foot = row == max(rows) and len(rows) > 1
            lift = max(0, raised) * len(rows) * TILE
            self._frames(name + "-foot" * is_foot)[0].draw(canvas, x, y - lift)
        canvas.set_clip(window)
        if tile == GATE and raised <= 0:
            for _, (x, y) in list(self._in_view(tile))[-1:]:
                self._frames("map-lock")[0].draw(canvas, x, y - PADLOCK_ABOVE)

    def _draw_perches(self, canvas: pygame.Surface) -> None:
        stay = self._stay
        stood_on = {cell: tick for cells, tick in stay.perches.items() for cell in cells}
        for cell, (x, y) in self._in_view(PERCH):
            if cell not in stood_on:
                self._frames("perch")[0].draw(canvas, x, y)
            elif self._is_there(cell):
                rot = (stay.ticks - stood_on[cell]) / machinery.PERCH_HOLDS_TICKS
                once(self._frames("perch")[1:], rot).draw(canvas, x, y + stay.ticks // 3 % 2)
            else:
                self._frames("perch-ghost")[0].draw(canvas, x, y)

    def _draw_guns(self, canvas: pygame.Surface) -> None:
        for gun, (x, y) in guns.guns_in(self._room):
            idle, *wind_up, recoil = self._frames("cannon" if gun.shot.is_heavy else "blowpipe")
            since = self._stay.ticks % gun.cycle_ticks
            wound = 1 - (gun.cycle_ticks - since) / machinery.GUN_WINDS_UP_TICKS
            at_rest = recoil if since < RECOIL_TICKS else idle
            sprite = once(tuple(wind_up), wound) if wound >= 0 else at_rest
            sprite.facing(gun.way).draw(canvas, x - self._camera.left, y - self._camera.top)

    def _draw_trinkets(self, canvas: pygame.Surface) -> None:
        stay, left, top = self._stay, self._camera.left, self._camera.top
        is_open = self._room.name in self._quest.journey.opened
        for at in self._room.middles(Mark.SWITCH):
            switch = self._frames("switch-target")[is_open or at in stay.switches]
            switch.draw(canvas, at[0] - left, at[1] - top)
        for at in self._room.middles(Mark.WINDER):
            frames = self._frames("winder" if stay.is_wound(at) else "winder-spent")
            looped(frames, stay.ticks / SHINE_LOOP_TICKS).draw(canvas, at[0] - left, at[1] - top)

    def _draw_prize(self, canvas: pygame.Surface) -> None:
        ticks, name = self._stay.ticks, self._room.prize
        for _, (x, y) in self._in_view(Mark.PRIZE):
            self._frames("pedestal")[0].draw(canvas, x, y)
            if name not in self._quest.journey.found:
                aloft = y - PRIZE_ABOVE + PRIZE_BOB * math.sin(ticks / 16)
                looped(self._frames("prize-glow"), ticks / SHINE_LOOP_TICKS).draw(canvas, x, aloft)
                self._frames(f"prize-{PRIZES[name].picture}")[0].draw(canvas, x, aloft)

    def _draw_character(self, canvas: pygame.Surface) -> None:
        for _, (x, y) in self._in_view(Mark.CHARACTER):
            name = f"folk-{FOLK[self._room.character].rig}"
            if self.talking_ticks is None:
                sprite = looped(self._frames(name), self._stay.ticks / IDLE_LOOP_TICKS)
            else:
                sprite = looped(self._frames(f"{name}-talk"), self.talking_ticks / FLAME_LOOP_TICKS)
            sprite.facing(self._state.art.body.x - self._camera.left - x).draw(canvas, x, y)

    def _draw_burners(self, canvas: pygame.Surface) -> None:
        for burner in self._room.spots(Mark.BURNER):
            ticks = hazards.burner_ticks(self._room, burner, self._stay.ticks)
            x, y = burner.x - self._camera.left, burner.y - self._camera.top
            if ticks >= machinery.BURNER_LIGHTS_AT_TICK:
                looped(self._frames("burner-flame"), ticks / FLAME_LOOP_TICKS).draw(canvas, x, y)
            self._frames("burner")[ticks >= machinery.BURNER_WARNS_AT_TICK].draw(canvas, x, y)

    def _draw_water(self, canvas: pygame.Surface) -> None:
        """Only where there is air to fill, so that the stone stands out of it."""
        surface, water = hazards.waterline(self._room, self._stay.ticks), self._room.water
        if surface is None or water is None:
            return
        left, top, window = self._camera.left, self._camera.top, canvas.get_clip()
        high_row, rows = water.row - water.tide_tiles, self._room.rows
        for start, end in open_runs(rows[high_row]) if water.tide_tiles else ():
            for x in range(start + TIDEMARK.width // 2, end, 2 * TIDEMARK.width):
                canvas.fill(PATINA, TIDEMARK.move(x - left, high_row * TILE - top))
        strip = looped(self._frames("water-surface"), self._stay.ticks / WATER_LOOP_TICKS)
        y = round(surface) - top
        surface_row = int(surface // TILE)
        for row in range(surface_row - 1, len(rows)):
            # Crests stand above the water, but never spill over a floor that is safe.
            for start, end in open_runs(rows[max(row, surface_row)]):
                area = window.clip(start - left, row * TILE - top, end - start, TILE)
                if not area:
                    continue
                canvas.set_clip(area)
                canvas.fill(KELP, (0, y + WATER_STRIP_DEPTH, PICTURE_WIDTH, PICTURE_HEIGHT))
                for x in range(start - start % WATER_STRIP_WIDTH, end, WATER_STRIP_WIDTH):
                    strip.draw(canvas, x - left, y)
        canvas.set_clip(window)

    def _is_there(self, cell: Cell) -> bool:
        return self._state.room.tile(*cell) == self._room.tile(*cell)

    def _in_view(self, mark: str) -> Iterator[tuple[Cell, tuple[int, int]]]:
        """Each with the middle of its bottom edge, in the picture."""
        left, top = self._camera.left, self._camera.top
        for cell, (x, y) in zip(self._room.cells(mark), self._room.spots(mark), strict=True):
            if -2 * TILE < x - left < PICTURE_WIDTH + 2 * TILE:
                yield cell, (x - left, y - top)


@cache
def open_runs(line: str) -> tuple[tuple[int, int], ...]:
    runs = re.finditer(f"[^{STONE}{METAL}]+", line)
    return tuple((run.start() * TILE, run.end() * TILE) for run in runs)
