"""Every device at once, at random."""

import random

import pytest

from game.engine.signals import KeyDown, KeyUp, PadChanged, Pointer, PointerUp, RightClick, Window
from tests.pad_models import DUALSHOCK
from tests.steering import focused
from tests.tower_defender.screens.players import Keys, centre, labels, place, table_of

KEYS = [
    *("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Enter", "Enter", "Escape"),
    *("KeyX", "KeyX", "KeyV", "KeyQ", "KeyE", "KeyP", "KeyT", "Delete", "Digit1", "Digit7"),
]


def somewhere(dice, state):
    places = [
        [centre(widget) for widget in state["widgets"]],
        [centre(widget) for widget in state["widgets"][-3:]],
        [place(tower) for tower in state["towers"]],
        [place(site) for site in state["sites"]],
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


@pytest.mark.parametrize(("door", "seed"), [("sandbox", 1), ("sandbox", 2), ("level-1", 3)])
def test_random_input_breaks_nothing_and_always_leaves_a_way_out(door, seed):
    dice, arcade = random.Random(seed), Keys(door, refresh_rate=30).arcade
    state, most_towers = arcade.state(), 0
    for turn in range(1, 481):
        for _ in range(dice.choice([1, 1, 2, 3])):
            arcade.send(*fidget(dice, state))
        state = arcade.state()
        assert len(set(labels(state))) == len(labels(state))
        if state["screen"] == "play" and state["widgets"]:
            assert table_of(arcade).hand.focus == (focused(state) or "")
            most_towers = max(most_towers, len(state["towers"]))
            if turn % 40 == 0:
                assert any(arcade.press("Escape")["screen"] == "paused" for _ in range(2))
                state = arcade.state()
        if state["screen"] == "paused":
            state = arcade.press("Escape")
        if state["screen"] != "play":
            arcade.navigate("")
            state = arcade.navigate(f"tower-defender/{door}")
    assert most_towers >= 2
