"""What a scene is told of the player, once a tick, whatever the device."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from game.engine.geometry import Point


class Button(StrEnum):
    """The PS1 pad. Games see these, whatever the device."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CROSS = auto()
    CIRCLE = auto()
    SQUARE = auto()
    TRIANGLE = auto()
    L1 = auto()
    R1 = auto()
    L2 = auto()
    R2 = auto()
    START = auto()
    SELECT = auto()

    @property
    def label(self) -> str:
        return self.capitalize()


DIRECTIONS = (Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT)


class Nav(Enum):
    """What a menu is asked to do. Rebinding never takes these away."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()


NAV_OF_DIRECTION = {button: Nav[button.name] for button in DIRECTIONS}


class Buttons(NamedTuple):
    """One player's buttons."""

    pressed: tuple[Button, ...] = ()
    held: frozenset[Button] = frozenset()
    """Includes `pressed`, so that a press shorter than a tick is held for one."""


class Press(NamedTuple):
    """A key or a pad's control went down, before any binding. Only rebinding needs these."""

    control: str
    pad_slot: int | None = None


class Stroke(Enum):
    """Something that the pointer did."""

    PRESS = auto()
    RELEASE = auto()
    LOST = auto()
    """In place of a release, for a touch that the system took."""
    RIGHT_CLICK = auto()


BACKSPACE = "\b"


class Input(NamedTuple):
    """All that the players did since the last tick, so that even the shortest press counts."""

    players: tuple[Buttons, Buttons] = (Buttons(), Buttons())
    nav: tuple[Nav, ...] = ()
    """From every device. A held direction repeats."""
    pointed_at: Point | None = None
    """Where the pointer is, if it moved."""
    clicked_at: Point | None = None
    dragged_to: Point | None = None
    """Where the pointer is, if it moved while held down."""
    interrupted: bool = False
    """Focus was lost, or a pad was pulled out. Play pauses on this; menus ignore it."""
    presses: tuple[Press, ...] = ()
    typing: str = ""
    """The characters typed, in order, with a `BACKSPACE` for each press of that key."""
    taps: tuple[Point, ...] = ()
    """Every click and touch, since two thumbs can land in one tick."""
    strokes: tuple[tuple[Stroke, Point], ...] = ()
    """In order, for a game in which things are dragged and dropped."""
    pad_presses: tuple[tuple[int, Button], ...] = ()
    """Each player's pad alone, by what is printed on it, for a game that draws those marks."""

    @property
    def typed(self) -> str:
        return self.typing.replace(BACKSPACE, "")

    @property
    def started(self) -> bool:
        """Whether either player pressed Start."""
        return any(Button.START in player.pressed for player in self.players)
