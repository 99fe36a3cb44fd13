"""A stock Firefox on a new profile, driven by WebDriver BiDi, and someone playing in it.

Playwright's own BiDi channel sends commands that Firefox ESR does not have yet.
"""

import base64
import io
import itertools
import json
import os
import subprocess
import time
from contextlib import contextmanager

from PIL import Image
from websockets.sync.client import connect

from tests.browser.player import PATIENCE_SECONDS
from tests.steering import AtTheKeys
from web.browsers import NO_FIREFOX, firefox_on_path

PREFERENCES = {
    # With no names and no proxy, only an address that a test spells out can be reached.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "datareporting.policy.dataSubmissionEnabled": False,
    "toolkit.telemetry.server": "",
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "extensions.systemAddon.update.enabled": False,
    "browser.region.network.url": "",
    "dom.push.connection.enabled": False,
    # The audio clock runs only if there is a speaker, so Firefox pretends that there is.
    "media.cubeb.force_mock_context": True,
}
ENVIRONMENT = {"MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"}
"""Firefox aborts sooner than connect elsewhere, and only then heeds the dummy settings server."""

KEYS = {
    "Backspace": "\ue003", "Tab": "\ue004", "Enter": "\ue006", "Control": "\ue009",
    "Escape": "\ue00c", "ArrowLeft": "\ue012", "ArrowUp": "\ue013", "ArrowRight": "\ue014",
    "ArrowDown": "\ue015",
}  # fmt: skip


@contextmanager
def launch_firefox(profile):
    program = firefox_on_path()
    assert program, NO_FIREFOX
    lines = [f'user_pref("{name}", {json.dumps(to)});' for name, to in PREFERENCES.items()]
    (profile / "user.js").write_text("\n".join(lines))
    options = ["--headless", "--no-remote", "--remote-debugging-port=0", "--profile", profile]
    command = [program, *options, "--remote-allow-system-access", "about:blank"]
    environment = os.environ | ENVIRONMENT | {"HOME": str(profile)}
    log, notice = profile / "log.txt", profile / "WebDriverBiDiServer.json"
    with log.open("w") as said:
        process = subprocess.Popen(command, env=environment, stdout=said, stderr=said)
    try:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (notice.exists() and notice.read_text().endswith("}")):
            assert process.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.05)
        url = "ws://{ws_host}:{ws_port}/session".format_map(json.loads(notice.read_text()))
        with connect(url, proxy=None, max_size=None, ping_interval=None) as socket:
            yield Firefox(socket)
    finally:
        process.kill()
        process.wait()


class Firefox(AtTheKeys):
    def __init__(self, socket):
        self.problems = []
        self._socket = socket
        self._numbers = itertools.count()
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.tab = self.frame = self.send("browsingContext.getTree")["contexts"][0]["context"]

    def send(self, method, **params):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (heard := json.loads(self._socket.recv(PATIENCE_SECONDS))).get("id") != number:
            if heard["params"].get("level") in {"error", "warn"}:
                self.problems.append(heard["params"]["text"])
        assert heard["type"] == "success", f"{method}: {heard['message']}"
        return heard["result"]

    def evaluate(self, script, context=None):
        answer = self.send(
            "script.evaluate",
            expression=f"(async () => JSON.stringify(await ({script}) ?? null))()",
            target={"context": context or self.frame},
            awaitPromise=True,
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return json.loads(answer["result"]["value"])

    def evaluate_in_window(self, script):
        """In Firefox's own window, which holds the zoom, the find bar and the input method."""
        [window] = self.send("browsingContext.getTree", **{"moz:scope": "chrome"})["contexts"]
        return self.evaluate(script, window["context"])

    def resize(self, width, height, density=1):
        shape = {"viewport": {"width": width, "height": height}, "devicePixelRatio": density}
        self.send("browsingContext.setViewport", context=self.tab, **shape)

    def visit(self, url):
        self.frame = self.tab
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def enter_frame(self):
        [tab] = self.send("browsingContext.getTree", root=self.tab)["contexts"]
        self.frame = tab["children"][0]["context"]

    def open(self, url):
        self.visit(url)
        return self.wait_until(lambda state: state.get("widgets"))

    def reload(self):
        self.send("browsingContext.reload", context=self.tab, wait="complete")
        return self.wait_until(lambda state: state.get("widgets"))

    def state(self):
        return self.evaluate("arcade.state()")

    def wait_until(self, holds):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not holds(state := self.state()):
            assert state["screen"] != "error", self.evaluate("document.body.innerText")
            assert time.monotonic() < deadline, f"Still waiting, at {state}"
            time.sleep(0.05)
        return state

    def wait_for_screen(self, screen):
        return self.wait_until(lambda state: state["screen"] == screen)

    def wait_ticks(self, ticks):
        until = self.state()["tick"] + ticks
        return self.wait_until(lambda state: state["tick"] >= until)

    def _act(self, **device):
        self.send("input.performActions", context=self.frame, actions=[device])
        return self.state()

    def move_keys(self, *moves):
        actions = [{"type": f"key{way}", "value": KEYS.get(key, key)} for way, key in moves]
        return self._act(type="key", id="keyboard", actions=actions)

    def press(self, *keys):
        return self.move_keys(*((way, key) for key in keys for way in ("Down", "Up")))

    def click_at(self, x, y):
        """At a place in the picture."""
        shown = self.evaluate("canvas.getBoundingClientRect()")
        scale = shown["width"] / 960
        place = {"x": shown["x"] + x * scale, "y": shown["y"] + y * scale}
        click = [{"type": f"pointer{way}", "button": 0} for way in ("Down", "Up")]
        moves = [{"type": "pointerMove", **place}, *click]
        return self._act(type="pointer", id="mouse", actions=moves)

    def click(self, label):
        widget = self.widget(label)
        return self.click_at(widget["x"] + widget["w"] / 2, widget["y"] + widget["h"] / 2)

    def picture(self):
        shot = self.send("browsingContext.captureScreenshot", context=self.tab)
        return Image.open(io.BytesIO(base64.b64decode(shot["data"]))).convert("RGB")
