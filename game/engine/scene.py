"""One screen of the arcade. Exactly one is showing; it names the one that follows it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, NamedTuple

import pygame

from game.engine.input import Button, Input
from game.engine.signals import FileGiven

if TYPE_CHECKING:
    from game.engine.replay import Replay
    from game.engine.run import AnyRun


class Widget(NamedTuple):
    """Something on screen that takes input now."""

    label: str
    area: pygame.Rect
    focused: bool = False
    value: str = ""
    """What it is set to or says besides its label, for a screen reader."""


class Scene(ABC):
    """Scenes change only in `update`, once a tick; `draw` may be skipped or repeated."""

    screen: ClassVar[str]
    """The name that `window.arcade.state()` reports."""

    is_played: ClassVar[bool] = False
    """Whether its `run` is in a player's hands, and so belongs among this visit's replays."""

    dissolves_in: ClassVar[bool] = True
    """Whether the previous picture melts away over this one, rather than being cut."""

    touch_buttons: ClassVar[frozenset[Button]] = frozenset()
    """The buttons that the on-screen pad offers here, to a player who is using a touch screen."""

    button_roles: ClassVar[Mapping[Button, str]] = {}
    """What each button does in this game, in a word or two, for Controls to show."""

    @property
    def heading(self) -> str:
        """What a screen reader says on arriving here, and again whenever it changes."""
        return ""

    @property
    def needs_late_pack(self) -> bool:
        """Whether it must wait for the part of its game's pack that follows the title."""
        return False

    @property
    def run(self) -> "AnyRun | None":
        """The one that is on screen, or that this screen lies over."""
        return None

    @abstractmethod
    def update(self, given: Input) -> "Scene":
        """Advances one tick, and returns the scene to show: usually itself."""

    @abstractmethod
    def draw(self, canvas: pygame.Surface) -> None: ...

    def draw_paused(self, canvas: pygame.Surface) -> None:
        """For behind the pause menu, which its own prompts would contradict."""
        self.draw(canvas)

    def open_file(self, _file: FileGiven, /) -> "Scene | None":
        """The scene to show for a file or a paste. With None, a file is imported as a save."""
        return None

    def put_away(self) -> None:  # noqa: B027  Most scenes have nothing to save.
        """Saves whatever must outlast this moment. It may be called at any time, and often."""

    def widgets(self) -> Sequence[Widget]:
        return ()

    def describe(self) -> dict[str, object]:
        """The game's own keys for `window.arcade.state()`."""
        return {}

    def replay(self) -> "Replay | None":
        """The recording so far of the run on screen."""
        return self.run.replay() if self.run else None
