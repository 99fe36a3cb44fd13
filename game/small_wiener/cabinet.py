"""The door into this game: all that the arcade imports of it."""

from game.engine.fields import quoted
from game.engine.scene import Scene
from game.kit.music import Sequencer
from game.kit.pack import Pack
from game.kit.services import Services
from game.small_wiener.screens.desk import Desk, Pace
from game.small_wiener.screens.menu import TrainingMenu
from game.small_wiener.screens.play import PlayScreen
from game.small_wiener.screens.title import TitleScreen
from game.small_wiener.screens.watch import WatchScreen
from game.small_wiener.view.captions import Captions
from game.small_wiener.view.props import Props


class Cabinet:
    """Opens the game's screens."""

    def __init__(self, pack: Pack, services: Services) -> None:
        self.services = services
        self.props = Props(pack, services.prompts, services.feedback)
        self.captions = Captions(self.props)
        self.desk = Desk(services)
        self._music = self.props.title_music

    def title(self) -> Scene:
        self.desk.pace = Pace.FULL
        self._change_music(self.props.title_music)
        return TitleScreen(self)

    def enter(self, door: str, rest: str) -> Scene:
        """Its one door is `training`."""
        if rest:
            self.services.notify(
                f"There is nothing at “{door}/{quoted(rest)}”, so here is the room."
            )
        return self.play()

    def play(self, trial: str = "") -> Scene:
        self._change_music(self.props.training_music)
        return PlayScreen(self, trial)

    def watch(self, trial: str) -> Scene:
        self._change_music(self.props.training_music)
        return WatchScreen(self, trial)

    def menu(self, over: Scene, page: str, trial: str = "") -> Scene:
        return TrainingMenu(self, over, self._music, page, trial)

    def _change_music(self, music: Sequencer) -> None:
        if music is not self._music:
            self._music.rewind()
            self._music = music
