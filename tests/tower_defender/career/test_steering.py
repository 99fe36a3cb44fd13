"""Where a pad's focus goes on the desk."""

import pytest

from game.tower_defender.career import packing
from game.tower_defender.content.levels import CAMPAIGN
from game.tower_defender.content.towers import TOWERS
from tests.steering import focused
from tests.tower_defender.career.shelves import after_winning, let_it_run, shorten
from tests.tower_defender.screens.players import Mouse, Pad, cabinet_of, labels, scene_of

WAYS = ("up", "down", "left", "right")
RANKED = {"Lazer": {"range": 1}}


def in_the_workshop():
    pad = Pad("levels", storage=after_winning(14, ranks=RANKED))
    pad.go("Workshop", "Lazer")
    return pad


@pytest.mark.parametrize(
    ("door", "through"),
    [
        ("levels", ()),
        ("levels", ("Almanac",)),
        ("level-9", ()),
        ("map/5", ()),
        ("levels", ("Back",)),
    ],
)
def test_all_that_is_not_locked_can_be_reached(door, through):
    pad = Pad(door, storage=after_winning(8))
    state = pad.go(*through) if through else pad.state()
    menu, reached = scene_of(pad.arcade)._menu, [focused(state)]
    for label in reached:
        for way in WAYS:
            menu.focus = labels(state).index(label)
            if (there := focused(pad.press(way))) not in reached:
                reached.append(there)
    assert {w["label"] for w in state["widgets"] if w.get("value") != "Locked"} <= set(reached)


def test_down_visits_every_rank_of_a_tower_and_stays_on_its_page():
    pad = in_the_workshop()
    visited = [focused(pad.press("down")) for _ in range(5)]
    assert len(set(visited)) == 5
    assert all(label.startswith("Raise") for label in visited)
    assert [focused(pad.press(way)) for way in ("down", "left", "left")] == [
        "Raise Range",
        "Refund Range",
        "Lazer",
    ]


@pytest.mark.parametrize("way", ["up", "down"])
def test_moving_up_and_down_the_towers_never_lands_on_a_deal(way):
    pad = in_the_workshop()
    pad.press("circle")
    assert {focused(pad.press(way)) for _ in range(12)} <= {*TOWERS, "Back", "Refund all"}


def test_refunding_everything_takes_two_presses():
    mouse = Mouse("levels", storage=after_winning(14, ranks=RANKED))
    assert mouse.go("Workshop", "Lazer", "Refund all")["ranks"]["range"] == 1
    assert mouse.go("Refund all")["ranks"]["range"] == 0


def test_square_suggests_and_triangle_starts():
    pad = Pad("level-15", storage=after_winning(14, ranks=RANKED, packed=["Stun"]))
    assert "Stun" in pad.state()["packed"]
    assert "Stun" not in pad.press("square")["packed"]
    assert pad.press("triangle")["screen"] == "play"


@pytest.mark.parametrize("number", range(1, len(CAMPAIGN) + 1))
def test_what_is_suggested_answers_every_peep(number):
    standing = cabinet_of(Mouse("levels", storage=after_winning(number - 1)).arcade).ledger.standing
    level = CAMPAIGN[number - 1]
    assert packing.unanswered(level, packing.suggested(standing, level)) == []


def test_after_a_loss_the_briefing_offers_a_fresh_start_first(monkeypatch):
    shorten(monkeypatch, "level-1", lives=1)
    mouse = Mouse("level-1")
    let_it_run(mouse)
    state = mouse.go("Change towers")
    assert (focused(state), "gives up" in state["note"]) == ("Start", False)
    assert mouse.go("Last battle")["screen"] == "play"
