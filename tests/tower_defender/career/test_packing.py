"""Choosing eight towers at the briefing."""

import pytest

from game.tower_defender.content.levels import CAMPAIGN
from game.tower_defender.content.towers import TOWERS
from tests.tower_defender.career.shelves import TOP_RANKS, after_winning
from tests.tower_defender.screens.players import Keys, Mouse, shop


def briefed(device):
    player = device("level-9", storage=after_winning(8))
    state = player.state()
    spare = next(w["label"] for w in state["widgets"] if w["label"] in TOWERS and "value" not in w)
    return player, state["packed"], spare


def test_a_ninth_tower_is_refused_with_the_reason_until_one_is_left_behind(device):
    player, packed, spare = briefed(device)
    state = player.go(spare)
    assert (len(packed), state["packed"]) == (8, packed)
    assert "Only 8 towers fit" in state["note"]
    player.go(packed[0], spare, "Start")
    assert shop(player) == {spare, *packed[1:]}


def test_nothing_starts_without_a_tower_that_does_damage(device):
    player = device("level-2", storage=after_winning(1, bought=[]))
    state = player.go(*player.state()["packed"], "Start")
    assert (state["screen"], state["packed"]) == ("briefing", [])
    assert "Pack at least one" in state["note"]


def test_a_locked_tower_cannot_be_packed():
    mouse, packed, _ = briefed(Mouse)
    assert mouse.go(packed[0], CAMPAIGN[11].brings[0])["packed"] == packed[1:]


def test_the_choice_is_remembered_and_suggest_mends_the_levels_own():
    mouse, packed, spare = briefed(Mouse)
    old = next(name for name in packed if name not in CAMPAIGN[8].brings)
    mouse.go(old, spare, "Start")
    tomorrow = Mouse("level-9", storage=mouse.arcade.storage)
    assert set(tomorrow.state()["packed"]) == {spare, *packed} - {old}
    suggested = set(tomorrow.go("Suggest")["packed"])
    assert len(suggested - set(CAMPAIGN[8].stock)) <= 1
    assert "Nothing packed" not in tomorrow.state()["note"]


@pytest.mark.parametrize("device", [Mouse, Keys])
def test_a_tower_on_sale_is_bought_on_the_way_and_comes_back_packed(device):
    player, name = device("level-2", storage=after_winning(1, bought=[])), CAMPAIGN[1].brings[0]
    assert player.go(name, "Buy", "Back")["screen"] == "briefing"
    assert name in player.state()["packed"]


def test_suggest_packs_rain_against_the_cloaked():
    assert "Rain" in Mouse("level-15", storage=after_winning(14)).go("Suggest")["packed"]


def test_the_pause_menu_leads_to_the_briefing_and_the_battle_is_kept_until_another_starts(device):
    player, packed, spare = briefed(device)
    player.go("Start", "Start", "Menu", "Change towers")
    assert player.go(packed[0], spare, "Resume")["wave"] == 1
    assert shop(player) == set(packed)
    assert player.go("Menu", "Change towers", packed[0], spare, "Start again")["wave"] == 0
    assert spare in shop(player)


@pytest.mark.parametrize(("difficulty", "is_advised"), [("Normal", True), ("Hard", False)])
def test_a_heavily_ranked_pack_is_pointed_to_hard(difficulty, is_advised):
    ranks = {name: TOP_RANKS._asdict() for name in ("Bullet", "Missile")}
    mouse = Mouse("level-15", storage=after_winning(14, ranks=ranks))
    mouse.go("Suggest", difficulty)
    assert ("Hard will" in mouse.look_at("Start")["note"]) is is_advised
