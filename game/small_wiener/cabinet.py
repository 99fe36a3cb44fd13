"""The door into this game, and the ways from each of its screens to the next."""

from game.engine.scene import Scene
from game.kit.cabinet import BasicCabinet
from game.kit.jukebox import Jukebox
from game.kit.pack import Pack
from game.kit.services import Services
from game.small_wiener.content.story import OPENING
from game.small_wiener.screens.adventure.outing import Outing
from game.small_wiener.screens.adventure.play import AdventureScreen
from game.small_wiener.screens.adventure.slots import SlotsScreen
from game.small_wiener.screens.adventure.story import StoryScreen, Telling
from game.small_wiener.screens.desk import Desk, Pace
from game.small_wiener.screens.menu import TrainingMenu
from game.small_wiener.screens.pages.moves import MovesPage
from game.small_wiener.screens.pages.training import AbilitiesPage, RoomPage
from game.small_wiener.screens.pages.trials import TrialsPage
from game.small_wiener.screens.projector import CastleProjector
from game.small_wiener.screens.routes import Slot
from game.small_wiener.screens.title import TitleScreen
from game.small_wiener.screens.training.play import PlayScreen
from game.small_wiener.screens.training.watch import WatchScreen
from game.small_wiener.view.captions import Captions
from game.small_wiener.view.props import Props


class Cabinet(BasicCabinet):
    """Opens the game's screens."""

    projector = CastleProjector

    def __init__(self, pack: Pack, services: Services) -> None:
        self.services = services
        self.props = Props(pack, services.prompts, services.feedback)
        self.captions = Captions(self.props)
        self.desk = Desk(services)
        self.jukebox = Jukebox(pack, "title")

    def title(self) -> Scene:
        self.desk.pace = Pace.FULL
        return TitleScreen(self)

    def enter(self, _door: str, _rest: str) -> Scene:
        """Its one door is `training`."""
        return self.play()

    def slots(self) -> Scene:
        return SlotsScreen(self)

    def adventure(self, slot: Slot) -> Scene:
        def set_out() -> Scene:
            return AdventureScreen(self, Outing(self, slot))

        if slot.value.visited:
            return set_out()
        return StoryScreen(self, OPENING, Telling("title"), set_out)

    def boss_rush(self) -> Scene:
        return AdventureScreen(self, Outing(self, None))

    def play(self, trial: str = "") -> Scene:
        return PlayScreen(self, trial)

    def watch(self, trial: str) -> Scene:
        return WatchScreen(self, trial)

    def menu(self, over: Scene, page: str, trial: str = "") -> Scene:
        pages = RoomPage(self, trial), AbilitiesPage(self, trial), TrialsPage(self), MovesPage(self)
        return TrainingMenu(self, over, pages, page)
