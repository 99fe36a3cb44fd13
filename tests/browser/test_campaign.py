"""Tower Defender between battles, and what it keeps when the page goes."""

import json
from pathlib import Path

import pytest

from game.engine.fields import Fields
from game.engine.replay import read_replay
from game.tower_defender.career.timeline import Timeline
from game.tower_defender.content.levels import CAMPAIGN
from game.tower_defender.rules import RULEBOOK
from game.tower_defender.rules.commands import WAIT
from game.tower_defender.rules.generation import generated, rating_of
from game.tower_defender.rules.setup import read_setup
from game.tower_defender.saves.battles import BATTLES
from game.tower_defender.view.previews import SMALL
from tests.browser.player import Player
from tests.browser.test_battle import LEVEL_1, assert_it_replays_natively
from tests.tower_defender.screens.players import place

TITLE = "#tower-defender"
KEPT_WIN = Path(__file__).parents[1] / "replays" / "tower-defender-level-1.replay"
MOMENT = ("clock", "credits", "lives", "wave", "peeps", "towers")
DOUBLE_CLICK_TICKS = 25


def a_second_from_winning():
    replay = read_replay(KEPT_WIN.read_bytes())
    timeline = Timeline(read_setup(Fields(replay.setup)))
    commands = [RULEBOOK.decode(each) for ticks, each in replay.commands for _ in range(ticks)]
    last_second = [at for at, command in enumerate(commands) if command == WAIT][-60]
    for command in commands[:last_second]:
        timeline.advance(command)
    return timeline.saved()


def moment(state):
    return [state[key] for key in MOMENT]


def click_through(player, *labels):
    for label in labels:
        player.wait_until(lambda state, label=label: label in str(state["widgets"]))
        player.wait_ticks(DOUBLE_CLICK_TICKS)
        state = player.click(label)
    return state


def fight_a_little(player):
    site = place(player.wait_for_screen("play")["cursor"])
    player.press("1")
    player.page.mouse.click(*site)
    player.click("Start")
    player.click("4×")
    return player.wait_until(lambda state: state["peeps"] and state["clock"] > 500)


def test_a_win_leads_through_new_toys_and_the_workshop_to_the_next_level(player, host):
    form, second = BATTLES["level-1"], CAMPAIGN[1]
    saved = json.dumps(form.wrapped(a_second_from_winning()))
    player.open(host.url + TITLE)
    player.page.evaluate(
        "([key, text]) => localStorage.setItem(key, text)", [f"three-credits/{form.name}", saved]
    )
    player.reload()
    click_through(player, "Continue", "Resume")
    assert player.wait_for_screen("results")["marbles_won"] == 50
    assert_it_replays_natively(player)

    click_through(player, "Next level", f"Buy {second.brings[0]}", "Continue", "Workshop")
    assert click_through(player, "Bullet", "Raise Lower price")["ranks"]["price"] == 1
    state = click_through(player, "Back", "Hard", "Start")
    assert (state["level"], state["difficulty"]) == (second.address, "hard")
    assert (player.value_of("Bullet"), bool(player.widget(second.brings[0]))) == ("57", True)
    assert player.problems == []


@pytest.mark.parametrize("way", ["reload", "another page", "closing the tab"])
def test_leaving_in_mid_wave_resumes_at_that_moment(player, host, way):
    player.open(host.url + LEVEL_1)
    fight_a_little(player)
    # An order and a stopped clock make a moment that no earlier autosave can have caught.
    player.click("Pause")
    left = player.click("Next wave") and player.click("Pause")
    if way == "closing the tab":
        page = player.page.context.new_page()
        player.page.close(run_before_unload=True)
        player.page.wait_for_event("close")
        player = Player(page)
    elif way == "another page":
        with player.leaving():
            player.page.goto("about:blank")
    player.reload() if way == "reload" else player.open(host.url + LEVEL_1)
    state = player.wait_for_screen("play")
    assert (moment(state), state["speed"]) == (moment(left), 0)

    state = click_through(player, "Rewind", "Wave 1", "Rewind")
    assert (state["screen"], state["clock"], len(state["towers"])) == ("play", 0, 1)
    assert_it_replays_natively(player)


def test_a_shared_seed_is_the_same_map_as_natively(player, host):
    level = generated(4_000_000_007)
    player.open(f"{host.url}{TITLE}/{level.address}")
    state = player.wait_for_screen("briefing")
    assert (set(state["packed"]), state["rating"]) == (set(level.stock), rating_of(level))
    player.click("Start")
    fight_a_little(player)
    assert_it_replays_natively(player)


def test_every_page_of_levels_shows_its_maps(player, host):
    player.open(f"{host.url}{TITLE}/levels")
    player.wait_for_screen("levels")

    def are_all_shown(state):
        """A preview takes a few frames to make, however many ticks those are."""
        picture = player.picture()
        corners = [(w["x"] + 20, w["y"] + 20) for w in state["widgets"] if w["h"] > SMALL[1]]
        insides = [picture.crop((x, y, x + 100, y + 100)) for x, y in corners]
        return len(insides) >= 4 and all(len(each.getcolors(10_000)) > 200 for each in insides)

    for _ in range(4):
        player.wait_ticks(30)
        player.wait_until(are_all_shown)
        player.press("e")
    assert player.problems == []
