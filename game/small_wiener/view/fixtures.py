"""The things in a room that can be used, and the words that offer them."""

from collections.abc import Iterator

import pygame

from game.kit.sprites import looped, once
from game.small_wiener.content.actions import Action
from game.small_wiener.content.afterwards import SIGNS_AFTER_DINNER, SIGNS_ONCE_OPEN
from game.small_wiener.content.dummies import DUMMIES
from game.small_wiener.content.happenings import What
from game.small_wiener.content.room import TILE, Mark
from game.small_wiener.content.rooms import ROOMS
from game.small_wiener.rules.adventure.completion import is_finished
from game.small_wiener.rules.art.abilities import anchor_in_range
from game.small_wiener.rules.art.surroundings import fixture_in_reach, is_at_door
from game.small_wiener.rules.state import Event, State
from game.small_wiener.view.camera import Camera
from game.small_wiener.view.captions import Captions
from game.small_wiener.view.props import Props

FLAME_TICKS = 36
SIGN_READ_WITHIN, SIGN_READ_FROM_ABOVE = 3.5 * TILE, 3 * TILE
OFFER_ABOVE = 132
LEVER_THROWN = 0.5
CASTLE_USES = {Mark.LEVER: "Pull", Mark.HYDRANT: "Rest, and change stats", Mark.CHARACTER: "Talk"}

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
            return (mark, f"{{circle}} {words}") if (words := self._use_of(mark)) else None
        # In the castle he passes signs at a run, so their words have a place of their own.
        return None if state.quest else next(self._signs_near(), None)

    def sign(self) -> str:
        """The words of the one that he is at, if any."""
        return next((words for _, words in self._signs_near()), "")

    def _signs_near(self) -> Iterator[tuple[str, str]]:
        body, spots = self._state.art.body, self._state.room.spots
        for mark, words in self._signs.items():
            if any(
                abs(x - body.x) <= SIGN_READ_WITHIN and 0 <= y - body.y <= SIGN_READ_FROM_ABOVE
                for x, y in spots(mark)
            ):
                yield mark, self._news_on(mark) or words

    def _news_on(self, sign: str) -> str | None:
        quest, room = self._state.quest, self._state.room.name
        if quest and is_finished(quest.journey):
            return SIGNS_AFTER_DINNER.get((room, sign))
        return SIGNS_ONCE_OPEN.get((room, sign)) if quest and room in quest.journey.opened else None

    def _use_of(self, mark: Mark) -> str:
        state = self._state
        if not state.quest:
            dummy = f"Dummy: {DUMMIES[state.setup.dummy].label}"
            return {Mark.LEVER: dummy, Mark.HYDRANT: "Refill health and Time"}.get(mark, "Ring")
        return "" if mark is Mark.LEVER and self._is_lever_spent else CASTLE_USES[mark]

    @property
    def _is_lever_spent(self) -> bool:
        quest = self._state.quest
        return quest is not None and self._state.room.name in quest.journey.opened

    def _progress(self, mark: Mark) -> float:
        if mark is Mark.LEVER and self._is_lever_spent:
            return LEVER_THROWN
        if not self._going or self._going[0] is not mark:
            return 0
        progress = (self._state.tick - self._going_since_tick) / self._going[1]
        is_going = self._state.art.action is Action.ENTER if mark is Mark.DOOR else progress < 1
        return progress if is_going else 0

    def _places(self, mark: str) -> Iterator[tuple[int, int]]:
        return map(self._on_screen, self._state.room.spots(mark))

    def _on_screen(self, place: tuple[int, int]) -> tuple[int, int]:
        return place[0] - self._camera.left, place[1] - self._camera.top
