"""The hall's two clocks: the keeper's counts the parts found, and the gate's takes them in."""

import math

import pygame

from game.engine.geometry import Point
from game.kit.easing import ease_out, mix
from game.kit.sprites import looped, once
from game.small_wiener.content.hours import SOCKETS
from game.small_wiener.content.palette import DUSK
from game.small_wiener.content.prizes import CLOCK_PARTS
from game.small_wiener.content.room import GATE, TILE, Mark
from game.small_wiener.rules.adventure.completion import is_finished
from game.small_wiener.rules.quest import Quest
from game.small_wiener.rules.state import State
from game.small_wiener.view.camera import Camera
from game.small_wiener.view.props import Props
from game.small_wiener.view.scenery.clearance import KEEPERS_CLOCK

STAND_HEIGHT, ABOVE_GATE = 160, 92
DRAWN_FROM = (15 * TILE, 7 * TILE)
"""How near the gate he is when the parts leave him, so that all are in before it rises."""
FLIGHT_TICKS, APART_TICKS, SPARKLE_TICKS, SHINE_LOOP_TICKS = 24, 14, 18, 36
FLIGHT_ARC = 70
CHORD_SEMITONES = (0, 4, 7)
LONG_AGO_TICKS = 1000


class HallClocks:
    """For one stay in the hall."""

    def __init__(self, props: Props, state: State, quest: Quest, camera: Camera) -> None:
        self._props = props
        self._state = state
        self._quest = quest
        self._camera = camera
        room = quest.stay.room
        keeper, self._gate = room.spots(Mark.CHARACTER)[0], room.spots(GATE)[0]
        self._keepers_clock = keeper.x + KEEPERS_CLOCK.centerx, keeper.y - STAND_HEIGHT
        self._gates_clock = self._gate.x, self._gate.y - ABOVE_GATE
        self._thrown_from: Point = (0, 0)
        self._ticks_since_thrown = LONG_AGO_TICKS if room.name in quest.journey.opened else None

    def update(self) -> None:
        if self._ticks_since_thrown is not None:
            self._ticks_since_thrown += 1
            for n, semitones in enumerate(CHORD_SEMITONES):
                has_landed = self._ticks_since_thrown == n * APART_TICKS + FLIGHT_TICKS
                if has_landed and not self._props.is_hushed:
                    self._props.play("trial-step", semitones)
        elif self._quest.journey.found.issuperset(CLOCK_PARTS) and self._is_near_gate:
            self._ticks_since_thrown, self._thrown_from = 0, self._state.art.body.middle

    def draw(self, canvas: pygame.Surface) -> None:
        pictures, found = self._props.pictures, self._quest.journey.found
        x, y = self._in_picture(self._keepers_clock)
        pictures.sprite("hall-clock-stand").draw(canvas, x, y)
        for clock in (self._keepers_clock, self._gates_clock):
            self._draw_empty(canvas, self._in_picture(clock))
        for n, (name, (across, down)) in enumerate(zip(CLOCK_PARTS, SOCKETS, strict=True)):
            if name in found:
                pictures.sprite(f"prize-{name}").draw(canvas, x + across, y + down)
            if self._ticks_since_thrown is not None:
                socket = self._gates_clock[0] + across, self._gates_clock[1] + down
                self._draw_thrown(canvas, name, socket, self._ticks_since_thrown - n * APART_TICKS)

    @property
    def _is_near_gate(self) -> bool:
        body, (across, down) = self._state.art.body, DRAWN_FROM
        return abs(body.x - self._gate.x) < across and abs(body.y - self._gate.y) < down

    def _draw_empty(self, canvas: pygame.Surface, at: Point) -> None:
        pictures = self._props.pictures
        pictures.sprite("hall-clock").draw(canvas, *at)
        pictures.frames("hall-clock-hands")[is_finished(self._quest.journey)].draw(canvas, *at)
        for name, (across, down) in zip(CLOCK_PARTS, SOCKETS, strict=True):
            shadow = pictures.sprite(f"prize-{name}").silhouette(DUSK)
            shadow.draw(canvas, at[0] + across, at[1] + down)

    def _draw_thrown(self, canvas: pygame.Surface, name: str, socket: Point, ticks: int) -> None:
        if ticks < 0:
            return
        frames, flown = self._props.pictures.frames, ease_out(ticks / FLIGHT_TICKS)
        x, y = (
            mix(start, end, flown) for start, end in zip(self._thrown_from, socket, strict=True)
        )
        at = self._in_picture((x, y - FLIGHT_ARC * math.sin(math.pi * flown)))
        if ticks < FLIGHT_TICKS:
            looped(frames("prize-glow"), ticks / SHINE_LOOP_TICKS).draw(canvas, *at)
        elif ticks < FLIGHT_TICKS + SPARKLE_TICKS:
            once(frames("fx-found"), (ticks - FLIGHT_TICKS) / SPARKLE_TICKS).draw(canvas, *at)
        frames(f"prize-{name}")[0].draw(canvas, *at)

    def _in_picture(self, place: Point) -> Point:
        return place[0] - self._camera.left, place[1] - self._camera.top
