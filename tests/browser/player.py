"""Someone at the browser: real keys and clicks in, `window.arcade` and pixels out."""

import io
import time
from contextlib import contextmanager

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.steering import AtTheKeys
from web.browsers import chromium_on_path

PATIENCE_SECONDS = 60
GAME = "#man-over-board"
NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker;"


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_on_path())
        yield browser
        browser.close()


class Player(AtTheKeys):
    def __init__(self, page):
        self.page = page
        self.frame = page.main_frame
        self.problems = []
        self.requests = []
        self._in_flight = set()
        self._left_behind = set()
        self._is_leaving = False
        page.on("console", self._hear)
        page.on("pageerror", lambda error: self.problems.append(f"uncaught: {error}"))
        page.on("request", self._note_request)
        page.on("requestfinished", self._note_end)
        page.on("requestfailed", self._note_failure)

    def _note_request(self, request):
        self.requests.append(request.url)
        self._in_flight.add(request)

    def _note_end(self, request):
        self._in_flight.discard(request)

    def _note_failure(self, request):
        self._note_end(request)
        was_left = self._is_leaving or request in self._left_behind
        if not (was_left and request.failure == "net::ERR_ABORTED"):
            self.problems.append(f"failed: {request.url} ({request.failure})")

    def _hear(self, message):
        if message.type in {"error", "warning"}:
            self.problems.append(f"{message.type}: {message.text}")

    def open(self, url):
        self.page.goto(url, wait_until="commit")
        self.frame = self.page.main_frame
        return self.wait_until(lambda state: state.get("widgets"))

    def state(self):
        return self.frame.evaluate("window.arcade?.state() ?? {screen: 'no page yet'}")

    def wait_until(self, holds):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not holds(state := self.state()):
            assert state["screen"] != "error", self.frame.inner_text("#error")
            assert time.monotonic() < deadline, f"Still waiting, at {state}"
            self.page.wait_for_timeout(20)
        return state

    def wait_for_screen(self, screen):
        return self.wait_until(lambda state: state["screen"] == screen)

    def wait_ticks(self, ticks):
        until = self.state()["tick"] + ticks
        return self.wait_until(lambda state: state["tick"] >= until)

    def point_of(self, label):
        widget = self.widget(label)
        shown = self.frame.locator("#canvas").bounding_box()
        scale = shown["width"] / 960
        return (
            shown["x"] + (widget["x"] + widget["w"] / 2) * scale,
            shown["y"] + (widget["y"] + widget["h"] / 2) * scale,
        )

    def click(self, label):
        self.page.mouse.click(*self.point_of(label))
        return self.state()

    def tap(self, label):
        self.page.touchscreen.tap(*self.point_of(label))
        return self.state()

    def wait_for_title(self, game):
        return self.wait_until(lambda s: (s["screen"], s.get("game")) == ("title", game))

    def reload(self):
        with self.leaving():
            self.page.reload(wait_until="commit")
        return self.wait_until(lambda state: state.get("widgets"))

    @contextmanager
    def leaving(self):
        """Leaving a page cuts off what it fetches in the background, which is no fault of its."""
        self._is_leaving = True
        yield
        self._left_behind |= self._in_flight
        self._is_leaving = False

    def notices(self):
        return self.frame.get_by_role("status").inner_text()

    def press(self, key):
        self.page.keyboard.press(key)
        return self.state()

    def type_right_keys(self, count, delay_ms=0):
        while count:
            state = self.state()
            keys = state["row"][state["pointer"] :][:count]
            self.page.keyboard.type(keys, delay=delay_ms)
            count -= len(keys)
        return self.state()

    def picture(self):
        return Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")
