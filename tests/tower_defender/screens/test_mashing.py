"""Every device at once, at random."""

import random

import pytest

from tests.steering import focused
from tests.tower_defender.screens.fidgets import fidget
from tests.tower_defender.screens.players import Keys, labels, table_of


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
