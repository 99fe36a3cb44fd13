"""The title, the training menu and the read-outs, by keys, pads and the mouse."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.arcade.save_file import FILE_NAME
from game.engine.dice import Dice
from game.engine.replay import read_replay
from game.engine.run import play_back
from game.engine.signals import FileGiven, KeyDown, KeyUp, Window
from game.small_wiener.content.dummies import DUMMIES
from game.small_wiener.content.move_list import MOVE_LIST
from game.small_wiener.content.solutions import SOLUTIONS
from game.small_wiener.content.trials import TRIALS
from game.small_wiener.rules import RULEBOOK
from game.small_wiener.rules.command import commands_of
from game.small_wiener.view.trial_card import trial_heading
from tests.headless import Headless, HeadlessPad, Shelf
from tests.pad_models import raw
from tests.small_wiener.hands import GAME, KEYS, after, by_keys, hold
from tests.steering import focused

pytestmark = pytest.mark.usefixtures("baked")

TRAINING = f"{GAME}/training"
SAMPLE = (Path(__file__).parents[1] / "saves/small-wiener-format-1.json").read_bytes()
FIRST_TRIAL = "1. First Chain"


def setting(arcade, label, times=1, page=None):
    arcade.press("KeyM")
    if page:
        arcade.click(page)
    arcade.steer_to(label)
    for _ in range(times):
        arcade.press("Enter")
    return arcade.press("Escape")


def begin_trial(arcade, trial):
    arcade.click("Trials")
    return arcade.choose(trial_heading(TRIALS[trial]))


def solve(trial, set_buttons):
    for command in commands_of(SOLUTIONS[trial]):
        state = set_buttons(command.held)
    return state


@pytest.fixture
def training():
    return Headless(TRAINING)


def test_the_address_opens_straight_into_play(training):
    state = training.state()
    expected = {"screen": "play", "game": GAME, "room": "training", "hp": 100, "meter": 50}
    assert expected.items() <= state.items()
    assert (state["x"], state["y"], state["move"], state["phase"]) == (656, 544, "", "")
    attacking = training.press("KeyX")
    assert (attacking["move"], attacking["phase"]) == ("slash-1", "startup")


def test_an_address_beyond_the_room_is_named():
    arcade = Headless(f"{TRAINING}/attic")
    assert arcade.state()["screen"] == "play"
    assert "training/attic" in arcade.notices[0]


def test_the_launcher_leads_to_the_title_and_enter_to_play():
    arcade = Headless()
    arcade.click("Small Wiener")
    assert focused(after(arcade, 60)) == "Adventure"
    assert focused(arcade.press("ArrowDown")) == "Training"
    assert arcade.press("Enter")["screen"] == "play"
    assert after(arcade, 10)["y"] == 544


def test_the_title_shows_before_the_late_pack_and_play_waits_for_it():
    arcade = Headless(GAME, late=["small_wiener.late"])
    assert arcade.state()["screen"] == "title"
    assert arcade.choose("Training")["screen"] == "loading"
    arcade.progress.clear()
    assert after(arcade, 2)["screen"] == "play"


def test_it_pauses_on_start_and_on_losing_focus(training):
    assert training.press("Escape")["screen"] == "paused"
    training.choose("Resume")
    training.send(Window.LOST_FOCUS)
    assert training.state()["screen"] == "paused"
    assert training.choose("Title")["screen"] == "title"


@pytest.mark.parametrize("trial", TRIALS)
def test_a_snes_pad_clears_every_trial_and_earns_its_medal(trial):
    arcade = Headless(GAME)
    pad = HeadlessPad(arcade, raw("snes")[0])
    pad.plug_in()
    begin_trial(arcade, trial)
    assert solve(trial, lambda buttons: pad.hold(*buttons))["screen"] == "results"
    assert json.loads(arcade.storage.texts[GAME])["data"]["trials"] == [trial]


def test_a_cleared_trial_leads_to_the_next_and_shows_on_the_cabinet():
    arcade = Headless(GAME)
    begin_trial(arcade, "first-chain")
    solve("first-chain", by_keys(arcade))
    assert arcade.press("Enter")["screen"] == "results"
    arcade.run_frames(60)
    assert arcade.choose("Next trial")["trial"] == "low-to-high"
    arcade.press("KeyM")
    arcade.click("Trials")
    assert arcade.value_of(FIRST_TRIAL) == "Cleared"
    arcade.navigate("")
    assert arcade.value_of("Small Wiener").endswith("1 trial cleared")


def test_watching_a_solution_earns_nothing_and_hands_the_trial_over():
    arcade = Headless(GAME)
    begin_trial(arcade, "first-chain")
    arcade.press("KeyM")
    assert arcade.choose("Watch the solution")["screen"] == "solution"
    assert after(arcade, 150)["steps_done"] == 3
    state = after(arcade, 60)
    assert (state["screen"], state["trial"], state["steps_done"]) == ("play", "first-chain", 0)
    assert GAME not in arcade.storage.texts


def test_the_menu_and_the_lever_set_the_same_dummy(training):
    for name in list(DUMMIES)[1:]:
        setting(training, "Dummy")
        assert training.state()["enemies"][0]["kind"] == name
    hold(training, "ArrowLeft", 30)
    training.press("KeyV")
    assert after(training, 5)["enemies"][0]["kind"] == "stand"
    training.press("KeyM")
    assert training.value_of("Dummy") == "Stand"


def test_an_ability_can_be_switched_off_where_he_stands(training):
    x = hold(training, "ArrowRight", 10) and after(training, 10)["x"]
    setting(training, "Thrust Boots", page="Abilities")
    hold(training, "KeyZ", 10)
    assert (training.press("KeyV")["move"], training.state()["x"]) == ("", x)


def test_a_run_with_changes_of_setting_replays_without_a_screen(training):
    setting(training, "Dummy", times=5)
    hold(training, "ArrowRight", 150)
    state = training.press("Escape")
    run = play_back(RULEBOOK, read_replay(training.ask("replay").encode()))
    assert (run.state.art.body.x, run.state.art.hp) == (state["x"], state["hp"])
    assert state["hp"] < 100


@pytest.mark.parametrize(("times", "slowed_by"), [(0, 1), (1, 2), (2, 4)])
def test_slow_motion_stretches_the_ticks_and_loses_no_press(training, times, slowed_by):
    setting(training, "Speed", times)
    training.press("KeyX")
    phases = [training.state()["phase"] for _ in range(30 * slowed_by)]
    assert (phases.count("hitbox"), phases.count("recovery")) == (3 * slowed_by, 12 * slowed_by)


@pytest.mark.parametrize("step", ["Digit1", "KeyM"])
def test_single_steps_move_one_tick_with_what_was_pressed_between(training, step):
    training.press("Digit1")
    training.press("KeyX")
    assert after(training, 30)["move"] == ""
    assert [training.press(step)["phase"] for _ in range(7)] == ["startup"] * 6 + ["hitbox"]
    training.press("Escape")
    state = after(training, 30)
    assert (state["screen"], state["move"]) == ("play", "")


def test_a_step_goes_the_way_that_is_held_and_not_one_tapped_before(training):
    training.press("Digit1")
    training.press("ArrowRight")
    training.send(KeyDown("ArrowLeft", ""))
    assert training.press("Digit1")["facing"] == -1


def test_running_on_from_single_steps_returns_to_the_speed_before(training):
    setting(training, "Speed", 2)
    for key in ("Digit1", "Escape", "KeyM"):
        training.press(key)
    assert training.value_of("Speed") == "Quarter"


@pytest.mark.parametrize("label", ["Hitboxes", "Input display", "Frame meter"])
def test_each_read_out_changes_the_picture_and_is_remembered(label):
    def picture(storage, times):
        arcade = Headless(TRAINING, storage=storage)
        setting(arcade, label, times)
        arcade = Headless(TRAINING, storage=storage)
        hold(arcade, "KeyX", 8)
        return arcade.pixels()

    assert picture(Shelf(), 1) != picture(Shelf(), 0) == picture(Shelf(), 2)


def test_the_counter_counts_a_combo_and_the_meter_gives_its_advantage(training):
    hold(training, "ArrowRight", 40)
    training.press("KeyX")
    assert after(training, 60)["frame_meter"] == ["Nip 6/3/12", "Advantage +13"]
    for _ in range(3):
        hold(training, "KeyX", 14)
    assert after(training, 20)["combo"] == 3


def test_swings_at_nobody_show_no_advantage(training):
    for _ in range(3):
        hold(training, "KeyX", 24)
    assert after(training, 30)["frame_meter"] == ["Nip 6/3/12", ""]


def test_three_slips_in_a_trial_bring_its_hint_for_a_while():
    arcade = Headless(GAME)
    advice = begin_trial(arcade, "first-chain")["guide"]
    guides = []
    for _ in range(3):
        hold(arcade, "ArrowRight", 70)
        guides.append(hold(arcade, "KeyX", 70)["guide"])
    assert guides[:2] == [advice, advice]
    assert guides[2].startswith("Stand close")
    assert after(arcade, 480)["guide"] == advice


def test_whoever_cannot_begin_a_trial_gets_its_hint_and_then_the_way_to_its_solution():
    arcade = Headless(GAME)
    begin_trial(arcade, "parry")
    assert after(arcade, 960)["guide"].startswith("Holding forward only attacks")
    assert after(arcade, 900)["guide"].startswith("Stuck?")


def test_free_training_points_once_to_what_else_there_is(training):
    legend = training.state()["guide"]
    assert "trials" in after(training, 960)["guide"]
    assert after(training, 420)["guide"] == legend


def test_controls_names_what_a_button_does_only_in_this_game(training):
    def cell(arcade):
        arcade.click("Controls")
        arcade.run_frames(60)
        area = arcade.widget("Square")
        return arcade.pixels((area["x"] + 16, area["y"] + 10, area["w"] - 32, area["h"] - 20))

    def cell_from_the_pause_of(arcade):
        arcade.press("Escape")
        return cell(arcade)

    at_sea = Headless("man-over-board")
    at_sea.click("1 Player")
    assert cell(Headless()) == cell_from_the_pause_of(at_sea) != cell_from_the_pause_of(training)


def test_parry_feedback_says_how_early(training):
    setting(training, "Dummy", times=4)
    while training.state()["enemies"][0]["phase"] != "startup":
        pass
    training.run_frames(18)
    training.press("Digit3")
    assert after(training, 16)["callouts"] == ["Early by 2"]


def test_every_entry_of_the_move_list_shows():
    arcade = Headless(GAME)
    arcade.choose("Move list")
    pictures = set()
    for group, entries in MOVE_LIST.items():
        assert arcade.value_of("Group") == group
        for entry in entries:
            arcade.steer_to(entry.label)
            arcade.run_frames(14)
            pictures.add(arcade.pixels((492, 103, 400, 330)))
        arcade.choose("Group")
    assert len(pictures) == sum(map(len, MOVE_LIST.values()))


def test_format_1_of_its_saves_opens_whole():
    arcade = Headless("settings")
    arcade.send(FileGiven("save.json", SAMPLE))
    arcade.run_frames(2)
    arcade.click("Export save")
    exported = json.loads(arcade.storage.files[FILE_NAME])["saves"]
    for name, saved in json.loads(SAMPLE)["saves"].items():
        assert saved["data"].items() <= exported[name]["data"].items()
    arcade.navigate(TRAINING)
    arcade.press("KeyE")
    assert after(arcade, 10)["locked"]


@settings(max_examples=6)
@given(st.integers(0, 2**32))
def test_no_keys_break_it(seed):
    arcade, dice = Headless(TRAINING), Dice(seed)
    keys = [*KEYS.values(), *list(KEYS.values())[:10] * 5]
    for _ in range(500):
        arcade.send(KeyUp(dice.pick(keys)), KeyUp(dice.pick(keys)), KeyDown(dice.pick(keys), ""))
        state = after(arcade, dice.below(3))
        assert state["widgets"] or state["screen"] == "results"
