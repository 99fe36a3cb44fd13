"""The wait while the host fetches a game's pack."""

from collections.abc import Callable

import pygame

from game.engine.host import Host
from game.engine.input import Input
from game.engine.scene import Scene


class Loading(Scene):
    """It draws nothing: while the first game loads, the host's own loading screen covers it."""

    screen = "loading"

    def __init__(self, host: Host, pack: str, then: Callable[[], Scene]) -> None:
        self._host = host
        self._pack = pack
        self._then = then

    def update(self, given: Input) -> Scene:  # noqa: ARG002
        if not self._host.fetch_pack(self._pack):
            return self
        self._host.finish_loading()
        return self._then()

    def draw(self, canvas: pygame.Surface) -> None:
        pass
