"""Phones, notches, odd windows, zoom and dense displays. The tests share a page, and reshape it."""

import base64
import io
from typing import NamedTuple

import pytest
from PIL import Image, ImageChops

from game.engine.devices.touch_pad import D_PAD_AT
from tests.browser.hosting import StaticHost
from tests.browser.player import NO_SERVICE_WORKER, Player


class Screen(NamedTuple):
    """In CSS pixels. Zoom is nothing more to a page than a density and a size."""

    width: int
    height: int
    density: float = 1
    top: int = 0
    right: int = 0
    bottom: int = 0
    left: int = 0

    def holds(self, box):
        across = self.left - 1 <= box["left"] < box["right"] <= self.width - self.right + 1
        return (
            across and self.top - 1 <= box["top"] < box["bottom"] <= self.height - self.bottom + 1
        )


UPRIGHT = Screen(390, 844, 3, top=47, bottom=34)
SIDEWAYS = Screen(844, 390, 3, right=47, bottom=21, left=47)
SCREENS = {
    "phone upright": UPRIGHT,
    "phone sideways": SIDEWAYS,
    "small phone upright": Screen(320, 568, 2),
    "small phone sideways, under a toolbar": Screen(568, 260, 2),
    "notch on one side": Screen(740, 412, 2.625, left=52),
    "tablet upright": Screen(820, 1180, 2, top=24, bottom=20),
    "very wide": Screen(3000, 400),
    "very tall": Screen(500, 2000),
    "laptop": Screen(1536, 730, 1.25),
    "4K, or zoomed to 50%": Screen(3840, 2160, 0.5),
    "zoomed to 300%": Screen(640, 320, 3),
}
TINY = Screen(200, 200)
SCREEN_AT = {
    "": "title",
    "settings": "settings",
    "controls": "controls",
    "replays": "replays",
    "man-over-board": "title",
    "small-wiener": "title",
    "small-wiener/training": "play",
    "tower-defender": "title",
    "tower-defender/levels": "levels",
    "tower-defender/sandbox": "play",
}
LONG_NOTICE = "This browser blocks storage, so nothing can be saved. Export a save to keep it."
TRACEBACK = 'File "game/engine/loop.py", line 1, in frame\n' * 40


class Holder(Player):
    def __init__(self, page):
        super().__init__(page)
        self.devtools = page.context.new_cdp_session(page)

    def use(self, screen):
        width, height, density, *_ = screen
        shape = {"width": width, "height": height, "deviceScaleFactor": density, "mobile": True}
        insets = {side: getattr(screen, side) for side in ("top", "right", "bottom", "left")}
        self.devtools.send("Emulation.setDeviceMetricsOverride", shape)
        self.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def go(self, address):
        self.frame.evaluate("(address) => { location.hash = address }", address)
        wanted = (address.split("/")[0] if "-" in address else "launcher", SCREEN_AT[address])
        return self.wait_until(lambda state: (state["game"], state["screen"]) == wanted)

    def box(self, selector):
        return self.frame.eval_on_selector(selector, "(it) => it.getBoundingClientRect().toJSON()")

    def on_screen(self, *places):
        shown = self.box("#canvas")
        scale = shown["width"] / 960
        return [(shown["x"] + x * scale, shown["y"] + y * scale) for x, y in places]

    def corners_of(self, widget):
        """Just inside its top left and its bottom right."""
        x, y, w, h = (widget[key] for key in "xywh")
        (left, top), (right, bottom) = self.on_screen((x, y), (x + w, y + h))
        return (left + 1.5, top + 1.5), (right - 1.5, bottom - 1.5)

    def touch(self, what, *places):
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in enumerate(places)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": what, "touchPoints": points})
        self.page.evaluate("new Promise(requestAnimationFrame)")
        return self.state()

    def slide(self, first, *later):
        self.touch("touchStart", *first)
        for places in later:
            self.touch("touchMove", *places)
        self.touch("touchEnd")


def holding(browser, site, address):
    with StaticHost(site) as host, browser.new_context(has_touch=True, no_viewport=True) as context:
        context.add_init_script(NO_SERVICE_WORKER)
        holder = Holder(context.new_page())
        holder.open(host.url + address)
        yield holder
        assert holder.problems == []


@pytest.fixture(scope="module")
def holder(browser, site):
    yield from holding(browser, site, "")


@pytest.fixture(scope="module")
def crashed(browser, site):
    for holder in holding(browser, site, "#settings"):
        holder.page.evaluate("(text) => arcadePage.fail('crash', text, 'a replay')", TRACEBACK)
        yield holder


def overlap(one, other):
    across = one["left"] < other["right"] and other["left"] < one["right"]
    return across and one["top"] < other["bottom"] and other["top"] < one["bottom"]


@pytest.mark.parametrize("screen", [*SCREENS.values(), TINY], ids=[*SCREENS, "tiny"])
def test_the_picture_is_whole_and_centred_and_taps_land_to_a_widgets_corners(holder, screen):
    holder.go("")
    holder.use(screen)
    shown = holder.box("#canvas")
    bars = [shown["left"] - screen.left, shown["top"] - screen.top]
    opposite = [
        screen.width - screen.right - shown["right"],
        screen.height - screen.bottom - shown["bottom"],
    ]
    assert bars == pytest.approx(opposite, abs=0.1)
    assert min(bars) == pytest.approx(0, abs=0.1)
    assert shown["width"] / shown["height"] == pytest.approx(16 / 9, abs=0.002)
    extent = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert holder.page.evaluate(extent) == [screen.width, screen.height]

    for corner in holder.corners_of(holder.widget("Settings")):
        holder.page.touchscreen.tap(*corner)
        assert holder.state()["screen"] == "settings"
        assert holder.tap("Back")["screen"] == "title"


def test_the_picture_is_not_blurred_where_the_screen_has_a_pixel_for_each_of_its_own(holder):
    holder.go("settings")
    for screen in (Screen(961, 540), Screen(640, 400, 1.5)):
        holder.use(screen)
        holder.wait_ticks(30)
        shown = holder.box("#canvas")
        left, top = (int(shown[side] * screen.density + 0.5) for side in ("left", "top"))
        drawn = holder.page.evaluate("canvas.toDataURL()").split(",")[1]
        seen = holder.devtools.send("Page.captureScreenshot")["data"]
        drawn, seen = (Image.open(io.BytesIO(base64.b64decode(png))) for png in (drawn, seen))
        seen, heading = seen.crop((left, top, left + 960, top + 540)), (300, 10, 660, 90)
        drawn, seen = (picture.convert("L").crop(heading) for picture in (drawn, seen))
        assert len(drawn.getcolors()) > 20
        assert ImageChops.difference(drawn, seen).getbbox() is None


@pytest.mark.parametrize("address", SCREEN_AT)
def test_the_fullscreen_button_covers_no_widget(holder, address):
    holder.use(Screen(844, 390))
    holder.go(address)
    button = holder.box("#fullscreen")
    for widget in holder.wait_until(lambda state: state["widgets"])["widgets"]:
        (left, top), (right, bottom) = holder.corners_of(widget)
        covered = overlap(button, {"left": left, "top": top, "right": right, "bottom": bottom})
        assert not covered, widget


def test_upright_the_notices_and_a_button_fit_for_a_finger_keep_off_the_picture(holder):
    holder.use(UPRIGHT)
    holder.page.evaluate("(text) => arcadeBridge.notify(JSON.stringify(text))", LONG_NOTICE)
    for box in map(holder.box, ("#notice", "#fullscreen", "#turn")):
        assert UPRIGHT.holds(box)
        assert not overlap(box, holder.box("#canvas"))
    assert holder.box("#fullscreen")["width"] >= 44
    holder.use(SCREENS["tablet upright"])
    assert not holder.page.get_by_text("Turn your phone").is_visible()


def test_turning_the_phone_under_a_thumb_goes_on_playing_and_leaves_nothing_held(holder):
    holder.use(SIDEWAYS)
    holder.go("small-wiener/training")
    x, y = D_PAD_AT
    assert holder.touch("touchStart", *holder.on_screen((x + 60, y)))["buttons"] == ["right"]
    holder.use(UPRIGHT)
    assert holder.touch("touchMove", *holder.on_screen((x - 60, y)))["buttons"] == ["left"]
    assert holder.touch("touchEnd")["buttons"] == []
    assert [holder.tap(label)["screen"] for label in ("Pause", "Resume")] == ["paused", "play"]


@pytest.mark.parametrize("where", ["#canvas", "#turn"])
def test_nothing_zooms_or_selects_on_the_picture_or_beside_it(holder, where):
    holder.use(UPRIGHT)
    holder.go("small-wiener/training")
    y = holder.box(where)["y"] + 10
    holder.page.mouse.dblclick(160, y)
    assert holder.page.evaluate("String(getSelection())") == ""
    holder.slide(*([(190 - apart, y), (190 + apart, y)] for apart in range(20, 120, 20)))
    assert holder.page.evaluate("visualViewport.scale") == 1


@pytest.mark.parametrize("screen", SCREENS.values(), ids=SCREENS)
def test_the_error_screen_shows_its_heading_and_every_button_at_once(crashed, screen):
    crashed.use(screen)
    boxes = "(all) => all.map((it) => it.getBoundingClientRect().toJSON())"
    shown = crashed.page.locator("#error :is(h1, pre, button):visible").evaluate_all(boxes)
    assert len(shown) >= 6
    assert [box for box in shown if not screen.holds(box)] == []


def test_in_a_tiny_window_a_finger_scrolls_the_error_screen_to_its_last_button(crashed):
    crashed.use(TINY)
    for _ in range(3):
        crashed.slide(*([(12, y)] for y in range(190, 0, -45)))
    assert TINY.holds(crashed.box("#error button:visible >> nth=-1"))
