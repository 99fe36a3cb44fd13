"""The wait while a game's pack is fetched and read. The host shows the progress."""

from collections.abc import Callable, Iterator

import pygame

from game.engine.host import Host
from game.engine.input import Input
from game.engine.scene import Scene
from game.kit.pack import Pack


class Blank(Scene):
    """What shows before the host has said which address to open."""

    screen = "loading"

    def update(self, given: Input) -> Scene:  # noqa: ARG002
        return self

    def draw(self, canvas: pygame.Surface) -> None:
        """The loading screen of the page covers the canvas."""


class Loading(Blank):
    """Does one piece of the work each tick, and then gives way to the game."""

    def __init__(self, host: Host, pack: Pack, then: Callable[[], Scene]) -> None:
        self._work = self._load(host, pack, then)

    def update(self, given: Input) -> Scene:  # noqa: ARG002
        return next(self._work)

    def _load(self, host: Host, pack: Pack, then: Callable[[], Scene]) -> Iterator[Scene]:
        while not host.fetch_pack(pack.name):
            yield self
        for share in pack.pictures.load(pack.folder):
            if share < 1:
                host.show_progress(share)
                yield self
        first_screen = then()
        host.show_progress(1)
        yield first_screen
