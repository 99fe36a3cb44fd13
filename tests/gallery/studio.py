"""Chromium with its clock stopped, so that a picture can be of an exact tick."""

import io
from contextlib import contextmanager

from PIL import Image

from game.engine.geometry import PICTURE_HEIGHT, PICTURE_WIDTH
from game.engine.pacer import MOST_TICKS_PER_FRAME
from tests.browser.player import NO_SERVICE_WORKER, Player
from tests.soak.acts import GoTo
from tests.soak.browser_rig import BrowserRig, stocking
from tests.soak.hands import centre, tap
from tests.soak.steps import PATIENCE_TICKS
from tests.steering import AtTheKeys

STOPPABLE_CLOCK = """{
  const request = requestAnimationFrame.bind(window), now = performance.now.bind(performance);
  const breathe = () => new Promise((done) => scheduler.postTask(done));
  let stoppedAt = null, waiting = [];
  window.requestAnimationFrame = (then) => stoppedAt === null ? request(then) : waiting.push(then);
  performance.now = () => stoppedAt ?? now();
  window.stopClock = () => { stoppedAt = now() };
  window.runFrame = async (ticks) => {
    while (!waiting.length) await breathe();
    stoppedAt += ticks * 1000 / 60;
    for (const then of waiting.splice(0)) then(stoppedAt);
    await breathe();
  };
}"""
ONE_TICK = """async () => {
  let state = null;
  arcade.state().then((answer) => { state = answer });
  while (!state) await runFrame(1);
  return state;
}"""
BARE_PAGE = "#fullscreen { display: none }"
MANY_TICKS = """async ([ticks, most]) => {
  for (; ticks > 0; ticks -= most) await runFrame(Math.min(ticks, most));
}"""


class Studio(AtTheKeys):
    """It can be led to any of the soak's starts, by real key and mouse events."""

    def __init__(self, player, hands):
        self._player = player
        self._hands = hands
        self.latest = self.state()

    @property
    def screen(self):
        return self.latest["screen"]

    def state(self):
        """It takes a tick, as a question does natively, and sees any loading through."""
        self.latest = self._player.page.evaluate(ONE_TICK)
        while self.screen == "loading":
            self.latest = self._player.page.evaluate(ONE_TICK)
        assert self.screen != "error", self._player.frame.inner_text("#error")
        return self.latest

    def send(self, *acts):
        self._hands.do(acts)

    def hurry(self, *acts):
        self.send(*acts)
        self.state()

    def click(self, label):
        self.hurry(*tap(centre(self.widget(label))))

    def navigate(self, fragment):
        self.hurry(GoTo(fragment))

    def wait(self, ticks, ticks_a_frame=MOST_TICKS_PER_FRAME):
        self._player.page.evaluate(MANY_TICKS, [ticks - 1, ticks_a_frame])
        return self.state()

    def wait_until(self, holds, step_ticks=1):
        deadline = self.latest["tick"] + PATIENCE_TICKS
        while not holds(self.latest):
            assert self.wait(step_ticks)["tick"] < deadline, f"Still waiting, at {self.latest}"
        return self.latest

    def picture(self):
        """Without the page's button, or any of its fades."""
        taken = self._player.page.screenshot(animations="disabled", style=BARE_PAGE)
        return Image.open(io.BytesIO(taken)).convert("RGB")


@contextmanager
def studio(browser, url, address="", shelf=None, seed=7):
    with browser.new_context(viewport={"width": PICTURE_WIDTH, "height": PICTURE_HEIGHT}) as window:
        player = Player(window.new_page())
        hands = BrowserRig(player)
        for script in (NO_SERVICE_WORKER, STOPPABLE_CLOCK, stocking(shelf or {})):
            player.page.add_init_script(script)
        player.page.goto(f"{url}?seed={seed}#{address}", wait_until="commit")
        player.wait_until(lambda state: state.get("tick") and state["screen"] != "loading")
        player.page.evaluate("stopClock()")
        yield Studio(player, hands)
        assert not player.problems, player.problems
