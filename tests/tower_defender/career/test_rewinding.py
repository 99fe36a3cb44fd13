"""Going back to the start of a wave."""

import pytest

from tests.headless import Shelf
from tests.steering import focused
from tests.tower_defender.career.shelves import let_it_run, shorten
from tests.tower_defender.screens.players import (
    Keys,
    Mouse,
    labels,
    pass_ticks,
    play_out,
    table_of,
)


def rewind_to(player, wave):
    state = player.go("Rewind")
    while f"Wave {wave}" not in labels(state):
        state = player.go("Earlier" if wave < state["wave"] else "Later")
    state = player.go(f"Wave {wave}")
    return player.go("Rewind") if isinstance(player, Mouse) else state


def watched(player, waves):
    """Plays so many, and gives the state's hash from just before each."""
    table = table_of(player.arcade)
    before = {1: table.run.state_hash()}
    player.go("Start")
    while table.state.wave < waves:
        before[table.state.wave + 1] = table.run.state_hash()
        pass_ticks(player.arcade, 1)
    return before


@pytest.mark.parametrize("wave", [1, 2, 4])
def test_a_battle_goes_back_to_the_very_moment_before_a_wave(monkeypatch, device, wave):
    shorten(monkeypatch, "level-1", waves=9)
    player = device("level-1")
    player.build("Bullet")
    before = watched(player, 4)
    player.go("Pause")
    rewind_to(player, wave)
    pass_ticks(player.arcade, 30)
    assert table_of(player.arcade).run.state_hash() == before[wave]
    tomorrow = Keys("level-1", storage=player.arcade.storage)
    assert table_of(tomorrow.arcade).run.state_hash() == before[wave]


@pytest.mark.parametrize("device", [Mouse, Keys])
def test_every_wave_of_a_long_battle_can_be_reached_after_resuming(monkeypatch, device):
    shorten(monkeypatch, "level-1", waves=40, lives=99)
    mouse = Mouse("level-1")
    before = watched(mouse, 26)
    mouse.arcade.hide_page()
    for wave in (1, 12, 13, 14, 15, 24, 25, 26):
        player = device("level-1", storage=Shelf(mouse.arcade.storage.texts))
        rewind_to(player, wave)
        assert table_of(player.arcade).run.state_hash() == before[wave]


def test_a_loss_is_rewound_and_won_for_all_its_stars(monkeypatch, device):
    shorten(monkeypatch, "level-1", waves=3, lives=2)
    player = device("level-1")
    assert focused(let_it_run(player)) == "Rewind"
    state = rewind_to(player, 1)
    assert (state["wave"], state["lives"]) == (0, 2)
    player.build("Bullet")
    assert let_it_run(player)["stars"] == 3


def test_played_again_untouched_it_ends_the_same_with_one_stop_for_each_wave(monkeypatch):
    shorten(monkeypatch, "level-1", waves=5)
    mouse = Mouse("level-1")
    first = table_of(mouse.arcade)
    let_it_run(mouse)
    rewind_to(mouse, 3)
    second = table_of(mouse.arcade)
    mouse.go("Resume")
    play_out(mouse.arcade)
    assert second.run.state_hash() == first.run.state_hash()
    assert second.timeline.checkpoints == first.timeline.checkpoints
    assert labels(mouse.go("Rewind"))[:-2] == [f"Wave {wave}" for wave in range(1, 6)]


def test_rewinding_a_wave_that_was_called_early_takes_back_its_bonus():
    mouse = Mouse()
    purse = mouse.go("Start", "Pause")["credits"]
    assert mouse.go("Next wave")["credits"] > purse
    state = rewind_to(mouse, 2)
    assert (state["wave"], state["credits"]) == (1, purse)


def test_looking_and_going_back_changes_nothing(device):
    player = device()
    player.go("Start", "Pause")
    before = table_of(player.arcade).run.state_hash()
    assert player.go("Menu", "Rewind")["screen"] == "rewind"
    player.go("Back")
    assert table_of(player.arcade).run.state_hash() == before


def test_before_the_first_wave_it_says_that_there_is_nothing_to_go_back_to(device):
    player = device("level-1")
    state = player.go("Rewind")
    assert (state["screen"], "no wave" in state["news"]) == ("play", True)
    assert "Rewind" not in labels(player.go("Menu"))
