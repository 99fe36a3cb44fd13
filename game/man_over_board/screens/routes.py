"""The ways out of a screen, handed to it so that the screens need not import in a circle."""

from typing import Protocol

from game.engine.scene import Scene
from game.kit.services import Services
from game.man_over_board.screens.plans import Planner, Plans


class Routes(Protocol):
    """Each gives a fresh screen."""

    @property
    def services(self) -> Services:
        """The arcade's own screens, and its saves."""

    @property
    def plans(self) -> Plans: ...

    def title(self) -> Scene: ...

    def play(self, planner: Planner) -> Scene: ...

    def seats(self) -> Scene: ...
