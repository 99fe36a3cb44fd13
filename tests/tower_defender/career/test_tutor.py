"""The first level teaches by pointing."""

import pytest

from game.engine.input import Nav
from game.tower_defender.content.levels.parts import Group, wave
from game.tower_defender.content.peeps import WALKER
from game.tower_defender.screens.battle.tutor import PATIENCE_TICKS
from tests.tower_defender.career.shelves import SHORT_ROAD, after_winning, shorten
from tests.tower_defender.screens.players import (
    Keys,
    Mouse,
    Pad,
    Touch,
    alter_level,
    pass_ticks,
    place,
    table_of,
)


def tips_over(player, ticks):
    view, tips = table_of(player.arcade).view, []
    for _ in range(ticks):
        pass_ticks(player.arcade, 1)
        tips.append(view.tip.words if view.tip else "")
    return tips


@pytest.mark.parametrize("device", [Mouse, Touch])
def test_pressing_wherever_the_glove_points_builds_two_towers_and_starts(device):
    player = device("level-1")
    player.choose_at((480, 1))
    for _ in range(5):
        x, y = table_of(player.arcade).view.tip.at
        state = player.choose_at((x, y + (4 if y > 40 else -4)))
    assert (len(state["towers"]), state["wave"]) == (2, 1)


@pytest.mark.parametrize("device", [Keys, Pad])
def test_going_where_the_glove_points_and_confirming_builds_two_towers(device):
    player = device("level-1")
    player.walk_to((player.site[0] + 40, player.site[1]))
    for _ in range(2):
        x, y = table_of(player.arcade).view.tip.at
        assert player.choose_at((round(x), round(y) + 8))["tip"] == "Build this one"
        state = player.press("cross")
    assert (len(state["towers"]), state["tip"]) == (2, "Let the peeps out")


def test_a_lesson_that_is_ignored_is_dropped_and_the_battle_never_waits(monkeypatch):
    shorten(monkeypatch, "level-1", waves=40, lives=99)
    mouse = Mouse("level-1")
    clock = mouse.go("Start")["clock"]
    tips = tips_over(mouse, 5 * PATIENCE_TICKS)
    assert {"Peeps pay: build more", "A peep got through. You can rewind"} <= set(tips)
    assert max(map(tips.count, set(tips) - {""})) <= PATIENCE_TICKS
    assert (tips[-1], table_of(mouse.arcade).state.tick) == ("", clock + len(tips))


def test_whoever_has_built_enough_is_shown_how_to_upgrade_until_they_have(monkeypatch):
    waves = (wave(0.1, Group(WALKER, 1), rest_ticks=900),) * 2
    alter_level(monkeypatch, "level-1", map=SHORT_ROAD, waves=waves, credits=1000)
    mouse = Mouse("level-1")
    for site in mouse.state()["sites"][:3]:
        mouse.build("Bullet", place(site))
    state = mouse.go("Start")
    assert state["tip"] == "Choose a tower to upgrade it"
    assert mouse.choose_at(place(state["towers"][0]))["tip"] == "More damage and range"
    mouse.go("Upgrade")
    tips = set(tips_over(mouse, 700))
    assert tips - {""} == {"Call early for credits", "Speed up, or pause to think"}


@pytest.mark.parametrize(("door", "won"), [("level-1", 1), ("sandbox", 0)])
def test_nobody_else_is_tutored(door, won):
    mouse = Mouse(door, storage=after_winning(won))
    assert (mouse.state()["tip"], mouse.go("Start")["tip"]) == ("", "")


@pytest.mark.parametrize("device", [Keys, Pad])
def test_confirm_is_prompted_only_once_the_cursor_is_where_the_glove_points(device):
    player = device("level-1")
    player.press("cross")
    assert player.press("cross")["tip"] == "Move to the glove to build another"
    view = table_of(player.arcade).view
    for _ in range(30):
        if view.tip.press is not Nav.CONFIRM:
            player.press(view.tip.press.name.lower())
    player.press("cross")
    assert len(player.press("cross")["towers"]) == 2


@pytest.mark.parametrize("leaving_by", ["Back", "Rewind"])
def test_rewind_is_not_pointed_out_again_once_it_has_been_opened(monkeypatch, leaving_by):
    shorten(monkeypatch, "level-1", waves=40, lives=99)
    mouse = Mouse("level-1")
    mouse.go("Start")
    assert any("rewind" in tips_over(mouse, 1)[0] for _ in range(2000))
    mouse.go("Rewind", leaving_by, "4×")
    assert not any("rewind" in tip for tip in tips_over(mouse, 200))
