"""From the title to the ending."""

from game.tower_defender.content.levels import CAMPAIGN
from game.tower_defender.content.levels.parts import Group, wave
from game.tower_defender.content.peeps import PEEPS, WALKER
from game.tower_defender.content.towers import TOWERS
from tests.steering import focused
from tests.tower_defender.career.shelves import (
    after_winning,
    let_it_run,
    poster_of,
    shorten,
    stored,
)
from tests.tower_defender.screens.players import (
    GAME,
    Keys,
    Mouse,
    alter_level,
    labels,
    pass_ticks,
    shop,
    table_of,
)


def test_a_newcomer_wins_level_1_buys_what_arrives_and_takes_it_into_level_2(monkeypatch, device):
    shorten(monkeypatch, "level-1")
    player, new = device(""), CAMPAIGN[1].brings
    assert player.go("Play")["level"] == "level-1"
    purse = let_it_run(player)["marbles_won"]
    state = player.go("Next level")
    assert (state["screen"], state["marbles"], state["stars"]) == ("arrivals", purse, 3)
    pass_ticks(player.arcade, 60)
    for name in new:
        purse -= player.price_on(f"Buy {name}")
        assert player.go(f"Buy {name}")["marbles"] == purse
    assert set(player.go("Continue")["packed"]) == {*CAMPAIGN[0].brings, *new}
    assert player.go("Start")["level"] == "level-2"
    assert shop(player) == {*CAMPAIGN[0].brings, *new}
    assert device("level-2", storage=player.arcade.storage).state()["screen"] == "briefing"


def test_one_star_wins_by_enter_alone_afford_every_tower_and_reach_the_ending(monkeypatch):
    for level in CAMPAIGN:
        shorten(monkeypatch, level.address, peeps=15)
    keys, sold = Keys(""), set(CAMPAIGN[0].brings)
    for level in CAMPAIGN:
        for _ in range(6):
            if (state := keys.press("cross"))["screen"] == "play":
                break
            assert state["screen"] in {"arrivals", "briefing"}
        sold |= set(level.brings)
        assert state["level"] == level.address
        assert set(level.brings) <= shop(keys) <= sold
        assert len(shop(keys)) == min(8, len(sold))
        assert let_it_run(keys)["stars"] == 1
    assert keys.press("cross")["screen"] == "ending"
    assert any("15 of 45 stars" in said for said in keys.arcade.announcements)
    assert keys.go("Levels", "Workshop")["owned"] == list(TOWERS)


def test_every_tower_and_peep_is_announced_once_before_it_is_met():
    announced = [*CAMPAIGN[0].brings, *(kind.name for kind in CAMPAIGN[0].peeps)]
    for won, level in enumerate(CAMPAIGN[1:], 1):
        keys = Keys(level.address, storage=after_winning(won, introduced=[]))
        said = " ".join(keys.arcade.announcements)
        announced += [name for name, toy in (TOWERS | PEEPS).items() if toy.blurb in said]
        assert {*level.stock, *(kind.name for kind in level.peeps)} <= set(announced)
    assert sorted(announced) == sorted([*TOWERS, *PEEPS])


def test_only_the_level_after_the_furthest_win_is_open(device):
    player = device("levels", storage=after_winning(2))
    assert focused(player.state()) == poster_of(3)
    values = [player.arcade.value_of(poster_of(number)) for number in range(1, 6)]
    assert values == ["3 stars", "3 stars", "0 stars", "Locked", "Locked"]
    assert player.go(poster_of(4))["screen"] == "levels"
    assert player.go(poster_of(3))["level"] == "level-3"


def test_a_loss_opens_nothing_and_pays_nothing(monkeypatch):
    shorten(monkeypatch, "level-1", lives=1)
    mouse = Mouse("level-1")
    state = let_it_run(mouse)
    assert (state["marbles_won"], "Next level" in labels(state)) == (0, False)
    assert mouse.go("Levels")["marbles"] == 0
    assert mouse.arcade.value_of(poster_of(2)) == "Locked"


def test_playing_again_pays_only_for_doing_better_or_for_hard(monkeypatch):
    mouse, paid = Mouse("levels"), []
    for difficulty, leaks in [("Easy", 15), ("Normal", 15), ("Normal", 1), *[("Hard", 5)] * 2]:
        shorten(monkeypatch, "level-1", peeps=leaks)
        mouse.go(poster_of(1), difficulty, "Start")
        paid.append(let_it_run(mouse)["marbles_won"])
        state = mouse.go("Levels")
    assert paid == [30, 0, 20, 20, 0]
    assert (state["marbles"], state["stars"]) == (70, 3)
    stars = {"level-1": 3, "level-1/easy": 1, "level-1/hard": 2}
    assert stored(mouse.arcade.storage, GAME)["stars"] == stars


def test_the_difficulty_sets_the_peeps_health_as_the_briefing_says(monkeypatch):
    alter_level(monkeypatch, "level-1", waves=(wave(100, Group(WALKER, 1)),))
    health, notes = {}, {}
    for difficulty in ("Easy", "Normal", "Hard"):
        mouse = Mouse("levels")
        notes[difficulty] = mouse.go(poster_of(1), difficulty)["note"]
        assert mouse.go("Start", "Start")["difficulty"] == difficulty.lower()
        health[difficulty] = next(table_of(mouse.arcade).state.peeps()).full_health
    assert f"{1 - health['Easy'] / health['Normal']:.0%} less" in notes["Easy"]
    assert f"{health['Hard'] / health['Normal'] - 1:.0%} more" in notes["Hard"]
