"""The keys and buttons that do one thing at once."""

import pytest

from game.tower_defender.content.levels import LEVELS
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.content.weapons import Category
from game.tower_defender.rules.armoury import TOP_LEVEL
from game.tower_defender.rules.setup import level_at
from game.tower_defender.screens.battle.actions import PONDER_TICKS
from game.tower_defender.view.hud.peep_cards import WAVE_COLUMNS
from tests.headless import HeadlessPad
from tests.pad_models import DUALSHOCK
from tests.steering import focused
from tests.tower_defender.screens.players import Keys, Mouse, Pad, built

KEYS = {"triangle": "KeyC", "square": "KeyX", "select": "KeyM", "l1": "KeyQ", "r1": "KeyE"}


@pytest.fixture(params=[Keys, Pad])
def player(request):
    return request.param()


def press(player, button):
    return player.press(button) if isinstance(player, Pad) else player.arcade.press(KEYS[button])


def test_each_digit_steps_through_its_drawer_and_round_again():
    arcade = Keys().arcade
    for digit, category in enumerate(Category, 1):
        names = [name for name, kind in TOWERS.items() if kind.category is category]
        taken = [arcade.press(f"Digit{digit}")["placing"] for _ in range(len(names) + 1)]
        assert taken == [*names, names[0]]


def test_the_digit_of_a_shut_drawer_takes_nothing():
    assert Keys("level-1").arcade.press("Digit7")["placing"] == ""


def test_hotkeys_act_on_the_tower_under_the_mouse():
    mouse = Mouse()
    mouse.arcade.press("Digit1")
    assert built(mouse.choose_at(mouse.site)) == [("Bullet", mouse.site)]
    assert mouse.arcade.press("KeyT")["towers"][0]["targeting"] == "last"
    assert mouse.arcade.press("KeyX")["towers"][0]["level"] == 2
    assert [len(mouse.arcade.press("Delete")["towers"]) for _ in range(3)] == [1, 1, 0]
    assert [mouse.arcade.press("KeyP")["speed"] for _ in range(2)] == [0, 1]


def test_the_shoulders_change_speed_and_stop_at_the_ends(player):
    speeds = [press(player, button)["speed"] for button in ["r1"] * 3 + ["l1"] * 4]
    assert speeds == [2, 4, 4, 2, 1, 0.5, 0.5]


def test_triangle_calls_a_wave_and_select_stops_time(player):
    assert press(player, "triangle")["wave"] == 1
    assert [press(player, "select")["speed"] for _ in range(2)] == [0, 1]


def test_square_upgrades_to_the_top_and_then_leaves_the_choice_to_the_player(player):
    player.build("Bullet")
    for _ in range(TOP_LEVEL + 2):
        state = press(player, "square")
    (tower,) = state["towers"]
    assert (tower["level"], tower["specialisation"]) == (TOP_LEVEL, "")
    assert focused(state) == TOWERS["Bullet"].specialisations[0].name


def test_a_run_of_confirms_neither_specialises_a_tower_nor_then_sells_it(player):
    player.build("Slow")
    press(player, "triangle")
    for _ in range(TOP_LEVEL + 2):
        state = player.press("cross")
    assert [(each["level"], each["specialisation"]) for each in state["towers"]] == [
        (TOP_LEVEL, "")
    ]
    player.arcade.run_frames(PONDER_TICKS)
    for _ in range(3):
        state = player.press("cross")
    assert [bool(tower["specialisation"]) for tower in state["towers"]] == [True]


def test_the_shoulders_step_through_drawers_in_the_shop_and_speeds_elsewhere():
    pad = Pad()
    pad.press("cross")
    assert [focused(pad.press(name)) for name in ("r1", "l1", "l1")] == ["Lazer", "Bullet", "Boost"]
    pad.back()
    assert pad.press("r1")["speed"] == 2


def test_square_away_from_a_tower_goes_straight_to_the_peeps_on_the_card():
    pad = Pad()
    assert focused(pad.press("square")) == "Walker"
    assert pad.press("cross")["peeps"] > 0


def test_an_empty_drawer_says_why():
    assert "No tower from this drawer" in Mouse("level-1").choose_at((900, 490))["news"]


def test_no_wave_has_more_kinds_of_peep_than_its_card_shows():
    for address in [*LEVELS.keys() - {"stampede"}, *(f"endless/{seed}" for seed in range(20))]:
        for wave in level_at(address).waves:
            assert len({group.kind for group in wave.groups}) <= WAVE_COLUMNS


def test_start_opens_the_menu_and_builds_nothing():
    pad = Pad()
    pad.use("Bullet")
    state = pad.press("start")
    assert (state["screen"], state["towers"]) == ("paused", [])


def test_a_double_click_on_undo_neither_sells_the_tower_nor_sends_peeps():
    mouse = Mouse()
    mouse.build("Bullet")
    mouse.choose_at(mouse.site)
    undo = mouse.middle_of("Undo")
    states = [mouse.choose_at(undo) for _ in range(2)]
    assert [(state["towers"], state["clock"]) for state in states] == [([], 0)] * 2

    mouse.build("Bullet")
    for label in ("Start", "Pause"):
        mouse.use(label)
    mouse.choose_at(mouse.site)
    mouse.use("Upgrade")
    mouse.choose_at(undo)
    assert [tower["level"] for tower in mouse.choose_at(undo)["towers"]] == [1]


def test_delete_leaves_alone_a_tower_whose_card_is_not_the_one_showing():
    mouse = Mouse()
    mouse.build("Bullet")
    mouse.choose_at(mouse.site)
    mouse.look_at("Missile")
    assert len(mouse.arcade.press("Delete")["towers"]) == 1


def test_enter_builds_nothing_until_there_is_a_ghost_to_show_where():
    mouse = Mouse()
    mouse.use("Bullet")
    assert [len(mouse.arcade.press("Enter")["towers"]) for _ in range(2)] == [0, 1]


def test_l2_rewinds_on_a_pad_but_its_key_still_opens_the_first_drawer():
    keys = Keys()
    keys.arcade.press("KeyC")
    state = keys.arcade.press("Digit1")
    assert (state["screen"], state["placing"]) == ("play", "Bullet")
    pad = HeadlessPad(keys.arcade, DUALSHOCK)
    pad.plug_in()
    assert pad.press("l2")["screen"] == "rewind"
