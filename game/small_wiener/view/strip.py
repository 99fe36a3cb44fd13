"""Where the line that teaches goes: at the picture's foot, unless it would hide something."""

import pygame

from game.engine.geometry import CENTRE_X
from game.small_wiener.content.room import SPIKES, TILE, Mark
from game.small_wiener.rules.state import State
from game.small_wiener.view.camera import Camera
from game.small_wiener.view.captions import Captions

FOOT, HEAD, ABOVE_THE_FOOT = (CENTRE_X, 517), (CENTRE_X + 30, 114), (CENTRE_X, 452)
SIGHT = pygame.Rect(0, 0, TILE, TILE)
AROUND_ART = pygame.Rect(-64, -112, 128, 124)
"""From his feet: his sword and his ears, with a margin so that it moves before he arrives."""


def area_of_art(state: State, camera: Camera) -> pygame.Rect:
    """In the picture."""
    return AROUND_ART.move(state.art.body.x - camera.left, state.art.body.y - camera.top)


class Strip:
    """A line stays where it was put, so that it can be read, unless Art comes there."""

    def __init__(self, captions: Captions, state: State) -> None:
        self.area: pygame.Rect | None = None
        self._captions = captions
        self._state = state
        self._line = ""

    def place(self, line: str, camera: Camera, *, is_foot_taken: bool) -> None:
        art = area_of_art(self._state, camera)
        if not line:
            self.area = None
        elif line != self._line or not self.area or self.area.colliderect(art):
            centres = (HEAD, ABOVE_THE_FOOT) if is_foot_taken else (FOOT, HEAD)
            sights = self._sights(camera)
            self.area = min(
                (self._captions.plate_for(line, centre) for centre in centres),
                key=lambda area: (area.colliderect(art), area.collidelist(sights) >= 0),
            )
        self._line = line

    def _sights(self, camera: Camera) -> list[pygame.Rect]:
        state, room = self._state, self._state.room
        places = [
            *room.middles(SPIKES),
            *room.middles(Mark.BURNER),
            *((x, y - TILE) for x, y in room.spots(Mark.PRIZE)),
            *(enemy.body.middle for enemy in state.enemies),
        ]
        return [SIGHT.move_to(center=(x - camera.left, y - camera.top)) for x, y in places]
