"""What a shared menu lies over, and how to get back to it."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import pygame

from game.arcade.content import palette
from game.engine.input import Button
from game.engine.scene import Scene
from game.kit.music import Sequencer
from game.kit.stills import blurred_still_of


class Cover(NamedTuple):
    """The covered scene is a still, dimmed once, so that a menu costs little to draw."""

    still: pygame.Surface
    music: Sequencer | None
    """It plays on under the menu, so that a change of volume can be heard."""
    back: Callable[[], Scene]
    button_roles: Mapping[Button, str]

    @classmethod
    def over(
        cls, scene: Scene, music: Sequencer | None, back: Callable[[], Scene] | None = None
    ) -> "Cover":
        still = blurred_still_of(scene.draw, palette.INK)
        return cls(still, music, back or (lambda: scene), scene.button_roles)

    def play_music(self) -> None:
        if self.music:
            self.music.keep_playing()
