"""The things in a room that can be used, and the words that offer them."""

from collections.abc import Iterator

import pygame

from game.kit.sprites import looped, once
from game.small_wiener.content.actions import Action
from game.small_wiener.content.dummies import DUMMIES
from game.small_wiener.content.happenings import What
from game.small_wiener.content.room import TILE, Mark
from game.small_wiener.content.rooms import ROOMS
from game.small_wiener.rules.art.abilities import anchor_in_range
from game.small_wiener.rules.art.surroundings import fixture_in_reach, is_at, is_at_door
from game.small_wiener.rules.state import Event, State
from game.small_wiener.view.camera import Camera
from game.small_wiener.view.captions import Captions
from game.small_wiener.view.props import Props

FLAME_TICKS = 36
SIGN_READ_WITHIN = 3.5 * TILE
OFFER_ABOVE = 132

SET_GOING_BY = {
    What.OPENED_DOOR: (Mark.DOOR, 10),
    What.PULLED_LEVER: (Mark.LEVER, 22),
    What.RANG_BELL: (Mark.BELL, 48),
}
"""Each with the ticks that its picture takes."""


class Fixtures:
    """For one stay in one room."""

    def __init__(self, props: Props, captions: Captions, state: State, camera: Camera) -> None:
        self._props = props
        self._captions = captions
        self._state = state
        self._camera = camera
        self._signs = {str(number): words for number, words in enumerate(state.room.signs, 1)}
        self._going: tuple[Mark, int] | None = None
        self._going_since_tick = 0

    def hear(self, event: Event) -> None:
        if event.what in SET_GOING_BY:
            self._going, self._going_since_tick = SET_GOING_BY[event.what], self._state.tick

    def draw(self, canvas: pygame.Surface) -> None:
        frames, lit_anchor = self._props.pictures.frames, anchor_in_range(self._state)
        for mark in (Mark.DOOR, Mark.LEVER, Mark.BELL):
            for at in self._places(mark):
                once(frames(mark.name.lower()), self._progress(mark)).draw(canvas, *at)
        for at in self._places(Mark.HYDRANT):
            looped(frames("hydrant"), self._state.tick / FLAME_TICKS).draw(canvas, *at)
        for sign in self._signs:
            for at in self._places(sign):
                frames("sign")[0].draw(canvas, *at)
        for anchor in self._state.room.anchors:
            x, y = self._on_screen(anchor)
            frames("anchor")[anchor == lit_anchor].draw(canvas, x, y)
            if anchor == lit_anchor:
                self._captions.draw(canvas, "{triangle}", (x + TILE, y))

    def draw_offer(self, canvas: pygame.Surface) -> None:
        if offer := self.offer():
            mark, words = offer
            for x, y in self._places(mark):
                self._captions.draw_on_plate(canvas, words, (x, y - OFFER_ABOVE))

    def offer(self) -> tuple[str, str] | None:
        """The mark that he is at, and what it says."""
        state = self._state
        if is_at_door(state):
            return Mark.DOOR, f"{{up}} {ROOMS[state.room.door_to].label}"
        if mark := fixture_in_reach(state):
            words = {
                Mark.LEVER: f"Dummy: {DUMMIES[state.setup.dummy].label}",
                Mark.HYDRANT: "Refill health and Time",
                Mark.BELL: "Ring",
            }
            return mark, f"{{circle}} {words[mark]}"
        near = (sign for sign in self._signs.items() if is_at(state, sign[0], SIGN_READ_WITHIN))
        return next(near, None)

    def _progress(self, mark: Mark) -> float:
        if not self._going or self._going[0] is not mark:
            return 0
        progress = (self._state.tick - self._going_since_tick) / self._going[1]
        is_going = self._state.art.action is Action.ENTER if mark is Mark.DOOR else progress < 1
        return progress if is_going else 0

    def _places(self, mark: str) -> Iterator[tuple[int, int]]:
        return map(self._on_screen, self._state.room.spots(mark))

    def _on_screen(self, place: tuple[int, int]) -> tuple[int, int]:
        return place[0] - self._camera.left, place[1] - self._camera.top
