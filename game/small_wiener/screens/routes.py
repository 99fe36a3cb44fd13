"""The ways from one screen to another, so that no screen need import the ones that lead to it."""

from typing import Protocol

from game.engine.saves import Save
from game.engine.scene import Scene
from game.kit.jukebox import Jukebox
from game.kit.services import Services
from game.small_wiener.saves.journey import Journey
from game.small_wiener.screens.desk import Desk
from game.small_wiener.view.captions import Captions
from game.small_wiener.view.props import Props

Slot = Save[Journey]


class Routes(Protocol):
    """The cabinet is this."""

    services: Services
    props: Props
    captions: Captions
    desk: Desk
    jukebox: Jukebox

    def title(self) -> Scene: ...

    def slots(self) -> Scene: ...

    def adventure(self, slot: Slot) -> Scene:
        """From its last hydrant, or from the opening if it is empty."""

    def boss_rush(self) -> Scene: ...

    def play(self, trial: str = "") -> Scene:
        """With no trial, free training."""

    def watch(self, trial: str) -> Scene: ...

    def menu(self, over: Scene, page: str, trial: str = "") -> Scene:
        """The training menu. `trial` is the one that `over` is playing, if it is."""
