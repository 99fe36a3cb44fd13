"""The door into this game: all that the arcade imports of it."""

from game.engine.scene import Scene
from game.kit.pack import Pack
from game.kit.services import Services
from game.man_over_board.screens.title import TitleScreen
from game.man_over_board.view.props import Props


class Cabinet:
    """Opens the game's screens."""

    def __init__(self, pack: Pack, services: Services) -> None:
        self._props = Props(pack, services.prompts, services.feedback)
        self.services = services

    def title(self) -> Scene:
        return TitleScreen(self._props, self)

    def play(self) -> Scene:
        # The title needs none of the rules, so start-up does not pay to import them.
        from game.man_over_board.screens.play import PlayScreen  # noqa: PLC0415

        return PlayScreen(self._props, self)
