"""Gets the largest pictures of an area or an interior ready before he walks into it."""

from collections import deque
from collections.abc import Callable
from functools import cache, lru_cache, partial

import pygame

from game.kit.sprites import Pictures
from game.small_wiener.content.castle import ARENAS, openings
from game.small_wiener.content.hours import Light
from game.small_wiener.content.interiors import INTERIORS
from game.small_wiener.content.room import Room
from game.small_wiener.view.lighting import lit
from game.small_wiener.view.scenery.interior import interior_stamps
from game.small_wiener.view.scenery.scenery import Scenery
from game.small_wiener.view.scenery.stamps import themed

LARGE_PIECES = (
    *("sky", "far-towers", "near-towers", "arcade"),
    *("back-wall", "core", "floor", "ceiling", "wall", "set-piece"),
)
"""Together they would take four frames. Any one of them fits in a frame."""

ROOMS_REMEMBERED = 6
FRAMES_APART = 3
"""Or a run of heavy frames would pass for a slow machine, and thin the decoration."""


class Wings:
    """Where scenery waits for its turn. A theme that is never near takes no memory."""

    def __init__(self, pictures: Pictures) -> None:
        self.pictures_in = in_light = cache(partial(lit, pictures))
        self.scenery_of: Callable[[Room, Light], Scenery] = lru_cache(ROOMS_REMEMBERED)(
            lambda room, light: Scenery(in_light(light), room)
        )
        self._pictures = pictures
        self._expected: set[str] = set()
        self._expected_interiors: set[str] = set()
        self._chores: deque[Callable[[pygame.Surface], bool]] = deque()
        """Each says whether it could be done."""
        self._frames = 0

    def expect_to_wake_in(self, room: Room, light: Light) -> None:
        """A first frame has every other picture to make, so the room is laid out beforehand."""
        self._expect_theme_of(room)
        self._expect_interior_of(room)
        self._chores.append(lambda _: bool(self.scenery_of(room, light)))

    def expect_what_follows(self, room: Room, *, is_rush: bool) -> None:
        for near in ARENAS if is_rush else (room, *openings(room)):
            self._expect_theme_of(near)
            self._expect_interior_of(near)

    def carry_on(self, canvas: pygame.Surface) -> None:
        """Call it on every frame, before the picture is painted."""
        self._frames += 1
        if self._chores and self._frames % FRAMES_APART == 0 and self._chores[0](canvas):
            self._chores.popleft()

    def _expect_theme_of(self, room: Room) -> None:
        if room.theme not in self._expected:
            self._expected.add(room.theme)
            art = themed(self._pictures, room.theme)
            self._chores += (art(name)[0].prepare for name in LARGE_PIECES)

    def _expect_interior_of(self, room: Room) -> None:
        if room.name in INTERIORS and room.name not in self._expected_interiors:
            self._expected_interiors.add(room.name)
            stamps = interior_stamps(themed(self._pictures, room.theme), INTERIORS[room.name])
            sprites = dict.fromkeys(stamp.frames[0] for stamp in stamps)
            self._chores += (sprite.prepare for sprite in sprites)
