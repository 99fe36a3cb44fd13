"""What a screen needs of the cabinet, without importing it."""

from typing import Protocol

from game.engine.saves import Save
from game.engine.scene import Scene
from game.kit.jukebox import Jukebox
from game.kit.services import Services
from game.tower_defender.content.levels.parts import Level
from game.tower_defender.progress import Progress
from game.tower_defender.view.props import Props


class Routes(Protocol):
    """The things that the screens share, and the ways from one to another."""

    services: Services
    props: Props
    progress: Save[Progress]
    jukebox: Jukebox

    def title(self) -> Scene: ...

    def battle(self, level: Level) -> Scene: ...
