"""What the arcade does for every game. A game's `Cabinet` is handed one of these."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol, TypeVar

from game.engine.geometry import PICTURE_HEIGHT
from game.engine.saves import Save, SaveFormat
from game.engine.scene import Scene
from game.engine.strain import Detail
from game.kit.music import Sequencer
from game.kit.prompts import Prompts

Value = TypeVar("Value")


class Feedback(Protocol):
    """Each does nothing for a player who has turned it off."""

    @property
    def detail(self) -> Detail:
        """How much decoration this machine has time for."""

    @property
    def may_shake(self) -> bool:
        """For a view that shakes something of its own."""

    def shake(self, pixels: float) -> None: ...

    def flash(self, down_to_y: int = PICTURE_HEIGHT) -> None: ...

    def rumble(self, strength: float, seconds: float, player: int = 0) -> None: ...

    def rumble_pad(self, strength: float, seconds: float, player: int) -> None:
        """For a player who surely holds their pad, even while someone else is typing."""


class Pausing(NamedTuple):
    """What the shared pause menu needs to know of a game."""

    music: Sequencer
    restart: Callable[[], Scene]
    advice: tuple[str, ...]
    """How to play, in up to four short lines."""
    clear_below_y: int
    """The picture is dimmed down to here."""
    is_typing: bool = False
    """If so, letters that were meant for the game do not work the menu."""
    title: Callable[[], Scene] | None = None
    """For a game whose title has choices to go back to."""
    restart_label: str = "Restart"
    more: Mapping[str, Callable[[], Scene]] = {}
    """There is room at its foot for two choices of the game's own."""


class Services(Protocol):
    """The way out of a game, and all that the games have in common."""

    @property
    def prompts(self) -> Prompts: ...

    @property
    def feedback(self) -> Feedback: ...

    @property
    def has_launcher(self) -> bool:
        """False on a site that holds only this game."""

    def next_seed(self) -> int: ...

    def save(self, form: SaveFormat[Value]) -> Save[Value]: ...

    def notify(self, message: str) -> None:
        """Tells the player something, without stopping play."""

    def ask_for_file(self) -> None:
        """If the player gives one, it comes to the scene's `open_file`."""

    def ask_for_paste(self) -> None:
        """Likewise for the text on the clipboard."""

    def copy_link(self, fragment: str) -> None:
        """Puts this site's address, with that `#fragment`, on the clipboard."""

    def forget_door(self) -> None:
        """Play has moved on from what the address opened, so a reload must not open that again."""

    def pause(self, play: Scene, pausing: Pausing) -> Scene: ...

    def watch(self, over: Scene) -> Scene:
        """The replay of that scene's run. Back leads to the scene again."""

    def settings(self, over: Scene, music: Sequencer) -> Scene: ...

    def controls(self, over: Scene, music: Sequencer) -> Scene: ...

    def leave(self) -> Scene:
        """The launcher or, where there is none, the game's title."""
