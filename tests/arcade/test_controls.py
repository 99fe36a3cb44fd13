import random

import pytest

from game.engine.signals import KeyDown, KeyUp, Pointer, PointerUp, Window
from tests.headless import GAME, Headless, HeadlessPad
from tests.pad_models import DUALSHOCK, UNKNOWN, XBOX, raw

pytestmark = pytest.mark.usefixtures("baked")


@pytest.fixture
def arcade():
    return Headless("controls")


def buttons_of_key(arcade, code):
    arcade.navigate(GAME)
    arcade.click("1 Player")
    arcade.send(KeyDown(code))
    held = arcade.state()["buttons"]
    arcade.send(KeyUp(code))
    return held


class TestRebinding:
    def test_a_key_is_rebound_named_as_it_types_and_remembered(self, arcade):
        arcade.choose("Square")
        arcade.press("Semicolon", "ö")
        tomorrow = Headless("controls", storage=arcade.storage)
        assert tomorrow.value_of("Square") == "ö or J"
        assert buttons_of_key(tomorrow, "Semicolon") == ["square"]
        assert buttons_of_key(tomorrow, "KeyX") == []

    def test_a_key_that_is_taken_is_swapped_and_reset_undoes_it(self, arcade):
        arcade.choose("Square")
        arcade.press("KeyM", "m")
        assert (arcade.value_of("Square"), arcade.value_of("Select")) == ("M or J", "X")
        assert "swapped with Select" in arcade.announcements[-1]
        arcade.choose("Reset")
        assert arcade.value_of("Square") == "M or J"
        arcade.press("Enter")
        assert (arcade.value_of("Square"), arcade.value_of("Select")) == ("X or J", "M")

    @pytest.mark.parametrize("code", ["Tab", "F5", "MetaLeft", "Unidentified", ""])
    def test_the_systems_keys_are_refused_and_escape_cancels(self, arcade, code):
        arcade.choose("Square")
        assert arcade.press(code)["widgets"] == []
        assert arcade.press("Escape")["screen"] == "controls"
        assert arcade.value_of("Square") == "X or J"

    @pytest.mark.parametrize("text", ["\xa0", "\xad", "\ufe0f", "ж", "😀", "\x7f"])
    def test_whatever_a_key_types_its_binding_opens_tomorrow(self, arcade, text):
        arcade.choose("Square")
        arcade.press("KeyP", text)
        tomorrow = Headless("controls", storage=arcade.storage)
        assert (tomorrow.value_of("Square"), tomorrow.notices) == ("P or J", [])

    def test_start_cannot_be_moved(self, arcade):
        assert arcade.choose("Start")["widgets"]
        assert "always pause" in arcade.announcements[-1]

    def test_menu_keys_still_work_menus_when_bound_to_other_things(self, arcade):
        for label, code in (("Circle", "Enter"), ("Left", "ArrowDown"), ("L1", "ArrowUp")):
            arcade.choose(label)
            arcade.press(code)
        assert arcade.choose("Back")["screen"] == "title"
        assert buttons_of_key(arcade, "Enter") == ["circle"]

    def test_a_pad_is_rebound_for_games_and_keeps_its_menu_buttons(self, arcade):
        pad = HeadlessPad(arcade, XBOX)
        pad.choose("Pad 1")
        pad.choose("Cross")
        pad.press("r2")
        assert (arcade.value_of("Cross"), arcade.value_of("R2")) == ("RT", "A")
        assert pad.choose("Back")["screen"] == "title"

        tomorrow = Headless(storage=arcade.storage)
        assert HeadlessPad(tomorrow, XBOX, slot=3).hold("r2")["buttons"] == ["cross"]
        assert HeadlessPad(Headless(storage=arcade.storage), DUALSHOCK).hold("r2")["buttons"] == [
            "r2"
        ]

    def test_a_button_that_the_pad_lacks_cannot_rob_another(self, arcade):
        pad = HeadlessPad(arcade, raw("snes")[0])
        pad.choose("Pad 1")
        pad.choose("L2")
        pad.press("cross", "start")
        assert (arcade.value_of("Cross"), arcade.value_of("L2")) == ("B", "None")

    def test_a_pad_can_back_out_of_waiting_for_a_key(self, arcade):
        pad = HeadlessPad(arcade, XBOX)
        assert pad.choose("Up")["widgets"] == []
        assert pad.press("circle")["widgets"]

    def test_unplugging_while_it_waits_goes_back_to_the_keyboard(self, arcade):
        pad = HeadlessPad(arcade, XBOX)
        pad.choose("Pad 1")
        pad.choose("Up")
        assert "Pad 1" not in [widget["label"] for widget in pad.pull_out()["widgets"]]
        assert arcade.value_of("Up") == "Up or W"


class TestSettingUp:
    def test_an_unknown_pad_is_taught_once_and_remembered(self):
        arcade = Headless()
        pad = HeadlessPad(arcade, UNKNOWN)
        assert pad.press("cross")["screen"] == "pad-setup"
        assert pad.answer_the_set_up_screen()["game"] == "launcher"

        tomorrow = Headless("controls", storage=arcade.storage)
        tomorrow.click("Test buttons")
        pad = HeadlessPad(tomorrow, UNKNOWN, slot=1)
        for name in set(UNKNOWN.names) - {"start"}:
            assert pad.hold(name)["buttons"] == [name]
        assert pad.set([], [1, *UNKNOWN.resting_axes[1:]])["buttons"] == ["right"]

    def test_the_buttons_that_menus_need_cannot_be_skipped_or_doubled(self):
        pad = HeadlessPad(Headless(), UNKNOWN)
        pad.plug_in()
        state = pad.press("up", "up", "down", "left", "right", "cross", "cross", "up")
        assert (state["asking"], [w["label"] for w in state["widgets"]]) == ("circle", ["Cancel"])

    def test_a_trigger_that_moves_an_axis_and_clicks_is_one_press(self):
        pad = HeadlessPad(Headless(), UNKNOWN)
        pad.plug_in()
        assert (
            pad.press("up", "down", "left", "right", "cross", "circle", "start")["asking"]
            == "square"
        )
        for trigger, down in ((0, []), (0.8, []), (1, [15]), (0.8, []), (-1, [])):
            state = pad.set(down, [0, 0, trigger, *UNKNOWN.resting_axes[3:]])
        assert state["asking"] == "triangle"

    def test_in_play_it_pauses_first_and_cancelling_keeps_nothing(self):
        arcade = Headless(GAME)
        arcade.click("1 Player")
        HeadlessPad(arcade, UNKNOWN).press("cross", "up")
        assert arcade.type("still typing ")["screen"] == "pad-setup"
        assert arcade.press("Escape")["screen"] == "paused"
        assert arcade.storage.texts == {}

    def test_a_pad_alone_cancels_by_waiting(self, arcade):
        pad = HeadlessPad(arcade, XBOX)
        pad.choose("Pad 1")
        pad.choose("Set up pad")
        assert pad.press("circle", "start")["screen"] == "pad-setup"
        arcade.run_frames(15 * 60)
        assert (pad.press("circle")["screen"], arcade.storage.texts) == ("title", {})

    def test_answers_shifted_by_a_stray_press_are_not_kept(self):
        arcade = Headless()
        pad = HeadlessPad(arcade, UNKNOWN)
        pad.plug_in()
        state = pad.press("l1", "up", "down", "left", "right", "cross", "circle", *["cross"] * 8)
        assert (state["asking"], arcade.storage.texts) == ("up", {})

    def test_holding_a_button_starts_over(self):
        arcade = Headless()
        pad = HeadlessPad(arcade, UNKNOWN)
        pad.plug_in()
        pad.press("l1", "up")
        pad.hold("down")
        arcade.run_frames(120)
        assert pad.hold()["asking"] == "up"
        pad.answer_the_set_up_screen()
        assert pad.choose("Settings")["screen"] == "settings"

    def test_a_silent_stranger_beside_a_real_pad_is_left_alone(self):
        arcade = Headless()
        HeadlessPad(arcade, XBOX).plug_in()
        assert HeadlessPad(arcade, UNKNOWN, slot=1).plug_in()["screen"] == "title"

    def test_the_other_ports_of_an_unknown_adapter_take_no_seat(self):
        arcade = Headless()
        for _ in range(2):
            for slot in (0, 1):
                HeadlessPad(arcade, UNKNOWN, slot).plug_in()
            arcade.press("Escape")
            pad = HeadlessPad(arcade, UNKNOWN, slot=2)
            pad.press("l1")
            pad.answer_the_set_up_screen()
            assert pad.hold("r1")["buttons"] == ["r1"]
            arcade = Headless(storage=arcade.storage)

    def test_a_hat_on_axes_8_and_9_is_not_taken_for_windows_hat(self):
        pad = HeadlessPad(Headless(), UNKNOWN._replace(resting_axes=(0,) * 10, d_pad=8))
        pad.answer_the_set_up_screen()
        assert [pad.hold(way)["buttons"] for way in ("up", "down")] == [["up"], ["down"]]

    def test_a_trigger_springing_back_as_the_first_answer_does_not_jam_it(self):
        pad = HeadlessPad(Headless(), UNKNOWN)
        pad.set([], [0, 0, 1, *UNKNOWN.resting_axes[3:]])
        pad.hold()
        pad.arcade.run_frames(120)
        assert pad.press("up")["asking"] == "down"

    @pytest.mark.parametrize(("held", "opens"), [("left", "button-test"), ("l1", "pad-setup")])
    def test_the_button_test_can_be_left_without_start(self, arcade, held, opens):
        pad = HeadlessPad(arcade, XBOX)
        pad.choose("Test buttons")
        pad.hold(held)
        arcade.run_frames(5 * 60)
        assert arcade.state()["screen"] == opens

    def test_unplugging_ends_it(self):
        pad = HeadlessPad(Headless(), UNKNOWN)
        pad.press("cross", "up")
        assert pad.pull_out()["screen"] == "title"

    def test_holding_any_button_rescues_a_pad_whose_known_layout_is_wrong(self):
        arcade = Headless()
        liar = HeadlessPad(arcade, UNKNOWN._replace(identity=raw("snes")[0].identity))
        liar.hold("r1")
        arcade.run_frames(5 * 60)
        liar.hold()
        assert arcade.state()["screen"] == "pad-setup"
        liar.answer_the_set_up_screen()
        assert liar.choose("Settings")["screen"] == "settings"


def test_the_button_test_shows_both_players_and_only_start_leaves(arcade):
    one, two = HeadlessPad(arcade, XBOX), HeadlessPad(arcade, DUALSHOCK, slot=1)
    one.choose("Test buttons")
    one.hold("circle")
    state = two.hold("cross")
    assert (state["buttons"], state["buttons_2"]) == (["circle"], ["cross"])
    assert two.press("start")["screen"] == "controls"


@pytest.mark.parametrize("seed", range(4))
def test_after_any_mashing_the_keys_still_reach_play(seed):
    monkey, arcade, seen = random.Random(seed), Headless("controls"), set()
    pads = [
        HeadlessPad(arcade, model, n) for n, model in enumerate([XBOX, UNKNOWN, raw("snes")[0]])
    ]
    keys = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Enter", "KeyZ", "Tab"]

    def poke():
        finger = monkey.choice([-1, 1, 2])
        arcade.send(Pointer(monkey.uniform(0, 960), monkey.uniform(0, 540), True, finger))
        arcade.send(monkey.choice([PointerUp(finger), Window.LOST_FOCUS, Window.STORAGE_CHANGED]))
        return arcade.state()

    for _ in range(400):
        pad = monkey.choices(pads, [8, 1, 4])[0]
        moves = [
            lambda: arcade.press(monkey.choice(keys)),
            lambda pad=pad: pad.press(monkey.choice(pad.model.names)),
            poke,
            pad.pull_out,
            lambda: arcade.navigate(monkey.choice(["controls", "settings", GAME])),
        ]
        seen.add(monkey.choices(moves, [8, 8, 4, 2, 1])[0]()["screen"])
    assert seen >= {"controls", "settings", "pad-setup"}
    arcade.navigate(GAME)
    assert arcade.choose("1 Player")["screen"] == "play"
    assert arcade.press("Escape")["screen"] == "paused"
