"""Random input, from every device."""

from game.engine.signals import KeyDown, KeyUp, PadChanged, Pointer, PointerUp, RightClick, Window
from tests.pad_models import DUALSHOCK
from tests.tower_defender.screens.players import centre, place

KEYS = [
    *("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Enter", "Enter", "Escape"),
    *("KeyX", "KeyX", "KeyV", "KeyQ", "KeyE", "KeyP", "KeyT", "KeyR", "Delete", "Digit1", "Digit7"),
]


def somewhere(dice, state):
    places = [
        [centre(widget) for widget in state["widgets"]],
        [centre(widget) for widget in state["widgets"][-3:]],
        [place(tower) for tower in state.get("towers", ())],
        [place(site) for site in state.get("sites", ())],
        [(dice.uniform(-20, 980), dice.uniform(-20, 560))],
    ]
    return dice.choice(dice.choice([each for each in places if each]))


def fidget(dice, state):
    at, finger, key = somewhere(dice, state), dice.choice([-1, -1, 0, 1]), dice.choice(KEYS)
    down, up = Pointer(*at, True, finger), PointerUp(finger, dice.random() < 0.1)
    pad = [
        PadChanged(0, DUALSHOCK.identity, True, *DUALSHOCK.reading(*names))
        for names in ([dice.choice(DUALSHOCK.names)], [])
    ]
    moves = [
        (20, [down, up]),
        (4, [down]),
        (4, [up]),
        (6, [Pointer(*at, finger=finger)]),
        (2, [RightClick(*at)]),
        (24, [KeyDown(key), KeyUp(key)]),
        (8, pad),
        (0.3, [Window.LOST_FOCUS]),
    ]
    weights, signals = zip(*moves, strict=True)
    return dice.choices(signals, weights)[0]
