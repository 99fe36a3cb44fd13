"""The door into this game: all that the arcade imports of it."""

from collections.abc import Callable

from game.engine.scene import Scene
from game.kit.pack import Pack
from game.man_over_board.screens.title import TitleScreen
from game.man_over_board.view.props import Props


class Cabinet:
    """Opens the game's screens."""

    def __init__(self, pack: Pack, next_seed: Callable[[], int]) -> None:
        self._props = Props(pack)
        self._next_seed = next_seed

    def title(self) -> Scene:
        return TitleScreen(self._props, self)

    def play(self) -> Scene:
        # The title needs none of the rules, so start-up does not pay to import them.
        from game.man_over_board.screens.play import PlayScreen  # noqa: PLC0415

        return PlayScreen(self._props, self, self._next_seed())
