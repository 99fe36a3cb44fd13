"""What a screen needs of the cabinet, without importing it."""

from typing import Protocol

from game.engine.scene import Scene
from game.kit.services import Services
from game.man_over_board.screens.plans import Planner, Plans
from game.man_over_board.view.props import Props


class Routes(Protocol):
    """The things that the screens share, and the ways from one to another."""

    services: Services
    props: Props
    plans: Plans

    def title(self) -> Scene: ...

    def play(self, planner: Planner) -> Scene: ...

    def seats(self) -> Scene: ...
