import pytest

from game.engine.host import PHONE
from game.engine.signals import Pointer, PointerUp
from tests.headless import GAME, Headless, HeadlessPad, Shelf
from tests.pad_models import XBOX
from tests.steering import focused

pytestmark = pytest.mark.usefixtures("baked")

SWITCHES = ["Mute", "Shake", "Flashes", "Rumble", "Circle confirms"]


@pytest.fixture
def arcade():
    return Headless("settings")


def values(arcade):
    return {widget["label"]: widget.get("value") for widget in arcade.state()["widgets"]}


def test_a_pad_alone_changes_every_setting_and_they_last(arcade):
    before, pad = values(arcade), HeadlessPad(arcade, XBOX)
    pad.press("left", "down", "right")
    for label in ("Fullscreen", *SWITCHES):
        pad.choose(label)
    after = values(arcade)
    assert [label for label in after if after[label] == before[label]] == [
        "Export save",
        "Import save",
        "Replays",
        "Back",
    ]
    tomorrow = Headless("settings", storage=arcade.storage)
    assert values(tomorrow) == after | {"Fullscreen": "Off"}


def test_volumes_reach_the_mixer_and_mute_keeps_them(arcade):
    for _ in range(12):
        arcade.press("ArrowLeft")
    arcade.press("ArrowDown")
    for _ in range(12):
        arcade.press("ArrowRight")
    assert arcade.audio.volumes == (0, 1)
    arcade.click("Mute")
    assert arcade.audio.volumes == (0, 0)
    arcade.click("Mute")
    assert arcade.audio.volumes == (0, 1)


def test_a_slider_follows_a_drag_even_off_its_row_and_its_label_only_focuses(arcade):
    assert focused(arcade.click("Effects")) == "Effects"
    assert arcade.value_of("Effects") == "80%"
    arcade.send(Pointer(340, 124, pressed=True, finger=4))
    assert arcade.value_of("Music") == "10%"
    arcade.send(Pointer(950, 300, finger=4))
    assert arcade.value_of("Music") == "100%"
    arcade.send(PointerUp(4), Pointer(340, 124))
    assert arcade.value_of("Music") == "100%"


def test_shake_and_flashes_follow_reduced_motion_until_they_are_set():
    shelf = Shelf()
    calm = Headless("settings", storage=shelf, prefers_reduced_motion=True)
    assert (calm.value_of("Shake"), calm.value_of("Flashes")) == ("Off", "Off")
    calm.click("Shake")
    calm.click("Mute")
    assert Headless("settings", storage=shelf).value_of("Flashes") == "On"
    again = Headless("settings", storage=shelf, prefers_reduced_motion=True)
    assert (again.value_of("Shake"), again.value_of("Flashes")) == ("On", "Off")


@pytest.mark.parametrize("label", ["Shake", "Flashes"])
def test_turning_an_effect_on_shows_it_and_turning_it_off_does_not(arcade, label):
    heading = (300, 10, 360, 70)
    arcade.run_frames(30)
    still = arcade.pixels(heading)
    arcade.click(label)
    assert arcade.pixels(heading) == still
    arcade.click(label)
    assert arcade.pixels(heading) != still


def test_nothing_flashes_more_than_three_times_a_second(arcade):
    arcade.steer_to("Flashes")
    arcade.run_frames(30)
    calm, lit = arcade.canvas.get_at((5, 270)), []
    for _ in range(60):
        arcade.press("Enter")
        lit.append(arcade.canvas.get_at((5, 270)) != calm)
    assert 0 < sum(now and not before for before, now in zip([False, *lit], lit, strict=False)) <= 3


def test_rumble_goes_to_the_device_in_hand_and_only_while_it_is_on(arcade):
    pad = HeadlessPad(arcade, XBOX, slot=2)
    pad.choose("Rumble")
    assert arcade.rumbles == []
    pad.press("cross")
    for _ in range(2):
        arcade.press("Enter")
    for _ in range(2):
        arcade.send(Pointer(276, 360, pressed=True, finger=1), PointerUp(1))
        arcade.state()
    assert arcade.rumbles == [2, PHONE]


def test_with_circle_as_confirm_cross_goes_back(arcade):
    pad = HeadlessPad(arcade, XBOX)
    pad.choose("Circle confirms")
    assert pad.press("cross")["screen"] == "title"
    pad.press("down")
    assert pad.press("circle")["screen"] == "settings"


class TestPause:
    @pytest.fixture
    def arcade(self):
        arcade = Headless(GAME)
        arcade.click("1 Player")
        arcade.type("jack")
        return arcade

    def test_it_offers_the_seven_choices(self, arcade):
        labels = [widget["label"] for widget in arcade.press("Escape")["widgets"]]
        assert labels == [
            "Resume",
            "Restart",
            "Controls",
            "Settings",
            "Title",
            "Quit",
            "Watch replay",
        ]

    @pytest.mark.parametrize("label", ["Controls", "Settings"])
    def test_its_menus_come_back_to_the_same_run_and_to_silence(self, arcade, label):
        paused = arcade.press("Escape")
        assert arcade.choose(label)["screen"] == label.lower()
        arcade.run_frames(120)
        back = arcade.press("Escape")
        assert (back["screen"], back["depth"], back["score"]) == ("paused", paused["depth"], 40)
        assert all(at <= arcade.audio.clock for at, _ in arcade.audio.notes)

    def test_restart_begins_again_and_quit_shows_the_score_on_the_cabinet(self, arcade):
        arcade.press("Escape")
        assert arcade.choose("Restart")["score"] == 0
        arcade.press("Escape")
        assert arcade.choose("Quit")["game"] == "launcher"
        assert arcade.value_of("Man Over Board").endswith("Best score 40")

    def test_letters_meant_for_the_game_do_not_work_it(self, arcade):
        arcade.press("Escape")
        state = arcade.type("wzvs")
        assert (state["screen"], focused(state)) == ("paused", "Resume")

    def test_start_toggles_it_and_unplugging_opens_it(self, arcade):
        pad = HeadlessPad(arcade, XBOX)
        assert pad.press("start")["screen"] == "paused"
        assert pad.press("down", "start")["screen"] == "play"
        assert pad.pull_out()["screen"] == "paused"
        assert arcade.notices[-1] == "Xbox 360 Controller was unplugged."


@pytest.mark.parametrize(
    ("address", "label"),
    [
        ("", "Settings"),
        ("man-over-board", "Options"),
        ("small-wiener", "Trials"),
        ("tower-defender", "Almanac"),
    ],
)
def test_going_back_out_of_a_menu_makes_one_sound(address, label):
    arcade = Headless(address)
    arcade.choose(label)
    arcade.audio.effects.clear()
    assert arcade.press("Escape")["screen"] == "title"
    assert len(arcade.audio.effects) == 1
