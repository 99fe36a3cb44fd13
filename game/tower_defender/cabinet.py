"""The door into this game: all that the arcade imports of it."""

from game.engine.fields import quoted
from game.engine.scene import Scene
from game.kit.jukebox import Jukebox
from game.kit.pack import Pack
from game.kit.services import Services
from game.tower_defender.content.levels import LEVELS
from game.tower_defender.content.levels.parts import Level
from game.tower_defender.progress import PROGRESS
from game.tower_defender.screens.battle.screen import BattleScreen
from game.tower_defender.screens.demo import DemoScreen
from game.tower_defender.screens.title import TitleScreen
from game.tower_defender.view.props import Props


class Cabinet:
    """Opens the game's screens."""

    def __init__(self, pack: Pack, services: Services) -> None:
        self.services = services
        self.props = Props(pack, services.prompts, services.feedback)
        self.progress = services.save(PROGRESS)
        self.jukebox = Jukebox(pack, "title")

    def title(self) -> Scene:
        return TitleScreen(self)

    def enter(self, door: str, rest: str) -> Scene:
        if rest:
            self.services.notify(f"There is nothing at “{door}/{quoted(rest)}”, so here is {door}.")
        return DemoScreen(self) if door == "demo" else self.battle(LEVELS[door])

    def battle(self, level: Level) -> Scene:
        return BattleScreen(self, level)
