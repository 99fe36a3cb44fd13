"""Which controls hold which buttons.

A control is one thing that can be down: a key by its code, such as `KeyZ`, or part of a pad, as
`pad_controls` names them. So keys and pads are bound, rebound and saved alike.
"""

from collections.abc import Mapping, Set
from enum import Enum, auto
from typing import Any, NamedTuple

from game.engine.input import DIRECTIONS, Button

Bindings = Mapping[Button, tuple[str, ...]]
"""A button's first control is the one that prompts show and that rebinding replaces."""

MENU_BUTTONS = (*DIRECTIONS, Button.CROSS, Button.CIRCLE, Button.START)
"""With these a pad can reach every screen, so no layout may lack one."""

_NONE: Mapping[Any, Any] = {}


class Family(Enum):
    """Devices whose buttons are labelled alike."""

    KEYBOARD = auto()
    TOUCH = auto()
    PLAYSTATION = auto()
    XBOX = auto()
    NINTENDO = auto()
    GAMECUBE = auto()


class Legend(NamedTuple):
    """What is printed on a control: a pad's button, by its place on a PS1 pad, or else a name."""

    family: Family
    mark: Button | str


class Controls(NamedTuple):
    """What the player has changed. Pads are remembered by their identity."""

    keys: Bindings = _NONE
    key_names: Mapping[str, str] = _NONE
    """What each rebound key types, which its code does not tell on most layouts."""
    pad_layouts: Mapping[str, Bindings] = _NONE
    """Where each button is on a pad that the player has set up. Menus go by this."""
    pad_bindings: Mapping[str, Bindings] = _NONE
    """What games go by, where that differs from the layout."""
    circle_confirms: bool = False


def buttons_of(bindings: Bindings, down: Set[str]) -> list[Button]:
    if not down:
        return []
    return [button for button in Button if not down.isdisjoint(bindings.get(button, ()))]


def rebound(bindings: Bindings, button: Button, control: str) -> Bindings:
    """A button that had the control gets the replaced one in exchange, so none is left bare."""
    own = bindings.get(button, ())
    if control in own:
        return {**bindings, button: (control, *(other for other in own if other != control))}
    exchanged = {
        other: tuple(new for old in controls for new in (own[:1] if old == control else (old,)))
        for other, controls in bindings.items()
    }
    return {**exchanged, button: (control, *own[1:])}
