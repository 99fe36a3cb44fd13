"""Everything can be done by mouse, by touch, by keys alone and by pad alone."""

import pytest

from game.tower_defender.content.layout import on_picture
from game.tower_defender.content.levels.sandbox import SANDBOX
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.rules.armoury import TOP_LEVEL
from game.tower_defender.screens.battle.actions import PONDER_TICKS
from tests.tower_defender.screens.players import (
    Keys,
    Mouse,
    Pad,
    built,
    labels,
    place,
    run_until,
    table_of,
)

SPEEDS = {"½×": 0.5, "1×": 1, "2×": 2, "4×": 4}


def test_a_tower_is_built_upgraded_specialised_and_undone_for_what_the_keys_say(anyone):
    purse = anyone.state()["credits"] - anyone.price_on("Bullet")
    state = anyone.build("Bullet")
    assert (built(state), state["credits"]) == ([("Bullet", anyone.site)], purse)
    anyone.choose_at(anyone.site)
    for level in range(2, TOP_LEVEL + 1):
        purse -= anyone.price_on("Upgrade")
        state = anyone.use("Upgrade")
        assert (state["towers"][0]["level"], state["credits"]) == (level, purse)

    first, second = (choice.name for choice in TOWERS["Bullet"].specialisations)
    for name in (first, second):
        state = anyone.look_at(name)
        assert (state["card"]["title"], state["credits"]) == (name, purse)
    anyone.arcade.run_frames(PONDER_TICKS)
    purse -= anyone.price_on(second)
    state = anyone.use(second)
    assert (state["towers"][0]["specialisation"], state["credits"]) == (second, purse)

    for _ in range(TOP_LEVEL + 1):
        state = anyone.use("Undo")
    assert (state["towers"], state["credits"]) == ([], SANDBOX.credits)


def test_a_tower_steps_through_five_ways_of_aiming(anyone):
    anyone.build("Bullet")
    state, modes = anyone.choose_at(anyone.site), []
    for _ in range(5):
        state = anyone.use(state["towers"][0]["targeting"].capitalize())
        modes.append(state["towers"][0]["targeting"])
    assert modes == ["last", "strong", "weak", "near", "first"]


def test_once_time_has_moved_a_tower_sells_for_seven_tenths(anyone):
    price = anyone.price_on("Boost")
    anyone.build("Boost")
    anyone.use("Start")
    assert "Undo" not in labels(anyone.choose_at(anyone.site))
    assert anyone.price_on("Sell") == price * 7 // 10
    state = anyone.use("Sell")
    assert (state["towers"], state["credits"]) == ([], SANDBOX.credits - price + price * 7 // 10)


def test_a_wave_called_early_pays_the_bonus_on_its_key(anyone):
    assert anyone.use("Start")["wave"] == 1
    anyone.use("Pause")
    bonus = anyone.price_on("Next wave")
    state = anyone.use("Next wave")
    assert bonus > 0
    assert (state["wave"], state["credits"]) == (2, SANDBOX.credits + bonus)


def test_each_speed_runs_the_clock_at_that_rate(anyone):
    anyone.use("Start")
    for label, speed in SPEEDS.items():
        before = anyone.use(label)
        anyone.arcade.run_frames(7)
        after = anyone.state()
        assert after["clock"] - before["clock"] == speed * (after["tick"] - before["tick"])


def test_towers_are_built_while_time_is_stopped(anyone):
    anyone.use("Start")
    clock = anyone.use("Pause")["clock"]
    state = anyone.build("Flame")
    assert (built(state), state["clock"]) == ([("Flame", anyone.site)], clock)
    assert anyone.use("Resume")["clock"] > clock


def test_a_peep_on_the_road_has_a_card(anyone):
    anyone.use("Brute")
    anyone.use("4×")
    peeps = table_of(anyone.arcade).state.peeps
    run_until(anyone.arcade, lambda _: any(peep.distance > 2 for peep in peeps()))
    anyone.use("Pause")
    brute = next(peeps())
    chest = table_of(anyone.arcade).view.field.crowd.chest_of(brute)
    tile = on_picture(*map(round, brute.at))
    card = anyone.choose_at(chest if isinstance(anyone, Mouse) else tile)["card"]
    assert card["title"] == "Brute"
    assert card["rows"][0][:2] == ["Health", f"{brute.full_health}/{brute.full_health}"]


def test_a_coming_wave_has_a_card_and_so_has_each_peep_in_it(anyone):
    group = SANDBOX.waves[1].groups[0]
    assert anyone.look_at("Wave 2")["card"]["title"] == "Wave 2"
    anyone.use("Wave 2")
    assert anyone.arcade.value_of(group.kind.name) == f"×{group.size}"
    state = anyone.use(group.kind.name)
    assert (state["card"]["title"], state["peeps"]) == (group.kind.name, 0)


def test_the_menu_holds_the_battle_and_gives_it_back(anyone):
    anyone.use("Start")
    held = anyone.use("Menu")
    anyone.arcade.run_frames(30)
    assert (held["screen"], anyone.state()["clock"]) == ("paused", held["clock"])
    assert anyone.use("Resume")["screen"] == "play"


def test_placing_is_cancelled_without_opening_the_menu(anyone):
    assert anyone.use("Bullet")["placing"] == "Bullet"
    state = anyone.back()
    assert (state["screen"], state["placing"], state["towers"]) == ("play", "", [])


def test_placing_clears_the_selection(anyone):
    anyone.build("Bullet")
    assert "Upgrade" in labels(anyone.choose_at(anyone.site))
    state = anyone.build("Lazer", place(anyone.state()["sites"][0]))
    assert len(state["towers"]) == 2
    assert "Upgrade" not in labels(state)


def test_escape_cancels_what_the_mouse_holds_and_only_then_opens_the_menu():
    mouse = Mouse()
    mouse.use("Bullet")
    states = [mouse.arcade.press("Escape") for _ in range(2)]
    assert [(each["screen"], each["placing"]) for each in states] == [("play", ""), ("paused", "")]


@pytest.mark.parametrize("device", [Keys, Pad])
def test_the_tile_can_be_chosen_before_its_tower(device):
    player = device()
    player.press("cross")
    assert built(player.use("Grenade")) == [("Grenade", player.site)]


def test_after_a_restart_sell_does_nothing_to_the_tower_that_was_selected():
    mouse = Mouse()
    mouse.build("Bullet")
    mouse.use("Start")
    mouse.choose_at(mouse.site)
    sell = mouse.middle_of("Sell")
    mouse.use("Menu")
    mouse.use("Restart")
    mouse.arcade.press("Delete")
    state = mouse.choose_at(sell)
    assert (state["towers"], state["credits"], state["wave"]) == ([], SANDBOX.credits, 0)
    assert "Sell" not in labels(state)
