"""A phone, by real touch events."""

from game.engine.devices.touch_pad import BUTTONS_AT, D_PAD_AT
from tests.browser.touch import Fingers


def test_touch_alone_changes_settings_reaches_play_and_comes_back(phone, host):
    phone.open(host.url)
    phone.tap("Settings")
    fingers = Fingers(phone)
    fingers.do("touchStart", {1: (700, 124)})
    fingers.do("touchMove", {1: (390, 140)})
    fingers.do("touchEnd", {})
    phone.tap("Flashes")
    phone.tap("Back")
    phone.tap("Man Over Board")
    phone.wait_for_title("man-over-board")
    assert [phone.tap(label)["screen"] for label in ("1 Player", "Pause")] == ["play", "paused"]
    assert phone.tap("Quit")["game"] == "launcher"

    phone.reload()
    phone.tap("Settings")
    assert (phone.value_of("Music"), phone.value_of("Flashes")) == ("20%", "Off")
    assert phone.problems == []


def test_the_on_screen_pad_takes_two_thumbs_and_goes_when_a_key_is_pressed(phone, host):
    phone.open(host.url + "#controls")
    phone.tap("Test buttons")
    fingers, (x, y) = Fingers(phone), D_PAD_AT
    right, up, cross = (x + 60, y), (x, y - 60), BUTTONS_AT["cross"]
    assert fingers.do("touchStart", {1: right}) == ["right"]
    assert fingers.do("touchStart", {1: right, 2: cross}) == ["right", "cross"]
    assert fingers.do("touchMove", {1: up, 2: cross}) == ["up", "cross"]
    assert fingers.do("touchEnd", {2: cross}) == ["up"]
    assert fingers.do("touchCancel", {}) == []

    def corner():
        phone.wait_ticks(30)
        return phone.picture().crop((80, 220, 240, 380)).tobytes()

    with_the_pad = corner()
    assert corner() == with_the_pad
    phone.press("KeyP")
    after_a_key = corner()
    phone.press("Escape")
    phone.choose("Test buttons")
    assert with_the_pad != after_a_key == corner()


def test_held_upright_it_asks_to_be_turned(phone, host):
    phone.open(host.url)
    advice = phone.page.get_by_text("Turn your phone")
    assert not advice.is_visible()
    phone.page.set_viewport_size({"width": 390, "height": 844})
    assert advice.is_visible()
    assert phone.tap("Settings")["screen"] == "settings"


def test_a_touch_that_the_system_takes_away_logs_no_error(phone, host):
    phone.open(host.url + "#settings")
    fingers = Fingers(phone)
    fingers.do("touchStart", {1: (20, 400)})
    fingers.do("touchCancel", {})
    assert phone.problems == []
