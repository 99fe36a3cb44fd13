"""The ways out of a screen, handed to it so that the screens need not import in a circle."""

from typing import Protocol

from game.engine.scene import Scene


class Routes(Protocol):
    """Each gives a fresh screen."""

    def title(self) -> Scene: ...

    def play(self) -> Scene: ...
