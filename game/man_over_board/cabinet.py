"""The door into this game, and the ways from each of its screens to the next."""

from game.engine.scene import Scene
from game.kit.cabinet import BasicCabinet
from game.kit.pack import Pack
from game.kit.services import Services
from game.man_over_board.screens.challenge import invitation
from game.man_over_board.screens.plans import Planner, Plans
from game.man_over_board.screens.play import PlayScreen
from game.man_over_board.screens.projector import SwimProjector
from game.man_over_board.screens.seats import SeatsScreen
from game.man_over_board.screens.title import TitleScreen
from game.man_over_board.view.props import Props


class Cabinet(BasicCabinet):
    """Opens the game's screens."""

    projector = SwimProjector

    def __init__(self, pack: Pack, services: Services) -> None:
        self.services = services
        self.props = Props(pack, services.prompts, services.feedback)
        self.plans = Plans(services)

    def title(self) -> Scene:
        self._calm_the_music()
        return TitleScreen(self)

    def enter(self, _door: str, code: str) -> Scene:
        """Its one door is `challenge`."""
        return invitation(self, code)

    def play(self, planner: Planner) -> Scene:
        return PlayScreen(self, planner)

    def seats(self) -> Scene:
        self._calm_the_music()
        return SeatsScreen(self, self.title)

    def _calm_the_music(self) -> None:
        self.props.music.tempo = 1
        self.props.music.rearrange("theme")
