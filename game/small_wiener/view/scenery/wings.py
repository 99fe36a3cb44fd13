"""Gets an area's largest pictures ready before he walks into it."""

from collections import deque
from collections.abc import Iterable

import pygame

from game.kit.sprites import Pictures, Sprite
from game.small_wiener.content.castle import ARENAS, openings
from game.small_wiener.content.room import Room
from game.small_wiener.view.scenery.stamps import themed

LARGE_PIECES = (
    *("sky", "far-towers", "near-towers", "arcade"),
    *("back-wall", "core", "floor", "ceiling", "wall", "set-piece"),
)
"""Together they would take four frames. Any one of them fits in a frame."""

FRAMES_APART = 3
"""Or a run of heavy frames would pass for a slow machine, and thin the decoration."""


class Wings:
    """Where scenery waits for its turn. A theme that is never near takes no memory."""

    def __init__(self, pictures: Pictures) -> None:
        self._pictures = pictures
        self._expected: set[str] = set()
        self._waiting: deque[Sprite] = deque()
        self._frames = 0

    def expect(self, rooms: Iterable[Room]) -> None:
        for room in rooms:
            if room.theme not in self._expected:
                self._expected.add(room.theme)
                art = themed(self._pictures, room.theme)
                self._waiting += (art(name)[0] for name in LARGE_PIECES)

    def expect_what_follows(self, room: Room, *, is_rush: bool) -> None:
        self.expect(ARENAS if is_rush else (room, *openings(room)))

    def carry_on(self, canvas: pygame.Surface) -> None:
        """Call it on every frame, before the picture is painted."""
        self._frames += 1
        is_due = self._waiting and self._frames % FRAMES_APART == 0
        if is_due and self._waiting[0].prepare(canvas):
            self._waiting.popleft()
