"""Marbles, and what they buy."""

from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.signals import Window
from game.tower_defender.career import workshop
from game.tower_defender.career.standing import Standing
from game.tower_defender.content.levels import CAMPAIGN
from game.tower_defender.content.ranks import UNRANKED, Track
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.progress import Progress
from game.tower_defender.saves.kit import Kit
from game.tower_defender.saves.records import Records
from game.tower_defender.view.desk.workshop import NAMES
from tests.tower_defender.career.shelves import (
    TOP_RANKS,
    after_winning,
    export,
    give,
    poster_of,
)
from tests.tower_defender.screens.players import Mouse, labels

NEW, OTHER = CAMPAIGN[1].brings
early_towers = st.sampled_from([name for level in CAMPAIGN[:3] for name in level.brings])
tracks = st.sampled_from(Track)
deals = st.one_of(
    st.builds(partial, st.just(workshop.buy), st.sampled_from(list(TOWERS))),
    st.builds(partial, st.just(workshop.raise_rank), early_towers, tracks),
    st.builds(partial, st.just(workshop.raise_rank), st.just("Bullet"), tracks),
    st.builds(partial, st.just(workshop.refund_rank), early_towers, tracks),
)


def at_the_bench(shelf, device=Mouse):
    player = device("", storage=shelf)
    player.go("Workshop")
    return player


def test_a_rank_costs_what_its_key_says_up_to_a_cap_and_is_refunded_in_full(device):
    player = at_the_bench(after_winning(5), device)
    purses = [player.go("Bullet")["marbles"]]
    for _ in range(TOP_RANKS.range):
        purses.append(purses[-1] - player.price_on("Raise Range"))
        assert player.go("Raise Range")["marbles"] == purses[-1]
    state = player.go("Raise Range")
    assert (state["marbles"], state["ranks"]["range"]) == (purses.pop(), TOP_RANKS.range)
    assert state["note"] == "That is the highest rank."
    while purses:
        assert player.go("Refund Range")["marbles"] == purses.pop()
    assert "Refund Range" not in labels(player.state())


def test_ranks_last_and_go_into_battle():
    def bullet(mouse):
        mouse.go("Levels", poster_of(1), "Start")
        rows = {label: value for label, value, *_ in mouse.look_at("Bullet")["card"]["rows"]}
        facts = (rows[label].removesuffix("/s") for label in ("Damage", "To shields", "Range"))
        return [-mouse.price_on("Bullet"), *map(float, facts)]

    shelf = after_winning(2)
    before = bullet(Mouse("", storage=shelf))
    at_the_bench(shelf).go("Bullet", *(f"Raise {name}" for name in NAMES.values()))
    after = bullet(Mouse("", storage=shelf))
    assert [now > then for then, now in zip(before, after, strict=True)] == [True] * 4


def test_whoever_spent_all_on_ranks_is_told_to_refund_and_can_then_buy():
    mouse = at_the_bench(after_winning(1, stars=1, bought=[]))
    mouse.go("Bullet", "Raise Top level", "Raise Top level", "Raise Range")
    state = mouse.go(NEW, "Buy")
    assert (NEW in state["owned"], "Refund a rank" in state["note"]) == (False, True)
    assert {NEW, OTHER} <= set(mouse.go("Refund all", "Refund all", "Buy", OTHER, "Buy")["owned"])


@given(st.lists(st.integers(1, 3), max_size=4), st.lists(deals, min_size=10, max_size=50))
def test_no_run_of_deals_makes_loses_or_overspends_a_marble(stars, run):
    progress = Progress({level.address: won for level, won in zip(CAMPAIGN, stars, strict=False)})

    def dealt(kit, *each):
        for deal in each:
            kit = deal(Standing(progress, kit, Records()))
        return Standing(progress, kit, Records())

    now = dealt(Kit())
    for deal in run:
        before, now = now, dealt(now.kit, deal)
        held = [len(each.owned) + sum(map(sum, each.ranks.values())) for each in (before, now)]
        assert now.marbles >= 0
        assert abs(held[1] - held[0]) == (now.marbles != before.marbles)
        assert set(now.owned) <= {*before.owned, *before.on_sale}
        assert all(
            rank <= top
            for each in now.ranks.values()
            for rank, top in zip(each, TOP_RANKS, strict=True)
        )
    only_towers = dealt(Kit(), *(partial(workshop.buy, name) for name in now.kit.bought))
    assert dealt(now.kit, workshop.refund_all).marbles == only_towers.marbles


@pytest.mark.parametrize("is_told", [False, True])
def test_two_tabs_cannot_spend_the_same_marbles(is_told):
    shelf = after_winning(1, stars=1, bought=[])
    one, two = at_the_bench(shelf), at_the_bench(shelf)
    two.go(NEW)
    left = one.go("Bullet", "Raise Top level", "Raise Top level")["marbles"]
    two.arcade.send(*[Window.STORAGE_CHANGED] * is_told)
    state = two.go("Buy")
    assert (state["marbles"], NEW in state["owned"]) == (left, False)
    assert two.go("Bullet")["ranks"]["level"] == 2


def test_an_import_that_would_overspend_keeps_the_towers_and_hands_back_the_ranks():
    ranked = at_the_bench(after_winning(1, stars=1, bought=[]))
    ranked.go("Bullet", "Raise Top level", "Raise Top level")
    armed = at_the_bench(after_winning(1, stars=1))
    purse = armed.go("Bullet")["marbles"]
    assert give(armed.arcade, export(ranked.arcade.storage)).startswith("Imported")
    state = armed.state()
    assert (state["marbles"], state["ranks"]) == (purse, UNRANKED._asdict())
    assert {NEW, OTHER} <= set(state["owned"])
    assert armed.go("Raise Shield damage")["ranks"] == UNRANKED._replace(shield=1)._asdict()


@pytest.mark.parametrize("won", [1, 5])
def test_buy_all_leaves_no_rank_of_that_tower_that_could_be_afforded(device, won):
    player = at_the_bench(after_winning(won), device)
    purse = player.go("Bullet")["marbles"]
    state = player.go("Buy all")
    prices = [w.get("value") for w in state["widgets"] if w["label"].startswith("Raise")]
    assert 0 <= state["marbles"] < purse
    assert all(int(price) > state["marbles"] for price in prices if price)
    assert (state["ranks"] == TOP_RANKS._asdict()) == (won == 5)


def test_the_workshop_marks_what_the_briefing_has_packed_just_now():
    mouse = Mouse("level-9", storage=after_winning(8))
    left_behind, *packed = mouse.state()["packed"]
    assert mouse.go(left_behind, "Workshop")["packed"] == packed
