"""Frames from a press to the first picture that differs because of it.

Pictures move by themselves, so each scene is played twice, a frame at a time: once with the press
and once without. Every picture before the press must be the same in both, to the pixel.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.arcade.catalogue import MAN_OVER_BOARD, SMALL_WIENER, TOWER_DEFENDER, Listing
from tests.benchmarks import playing
from tests.benchmarks.bench import heading, report, require
from tests.benchmarks.probes import CATCH_PYTHON, hold_full_detail
from tests.browser.pads import SIMULATE, BrowserPad
from tests.browser.player import NO_SERVICE_WORKER, Player
from tests.pad_models import XBOX
from tests.steering import focused

SETTLING_FRAMES, FRAMES_COMPARED = 40, 8

# Once `holdFrames` is called, the page gets a frame only from `step`, each 1/60 s after the last.
STEP_FRAMES = """{
  const request = window.requestAnimationFrame;
  let clock;
  let last;
  const waiting = [];
  window.requestAnimationFrame = (callback) =>
    clock ? waiting.push(callback) : request((now) => callback((last = now)));
  window.holdFrames = () => new Promise((held) => request(() => held((clock = last))));
  window.step = async (frames) => {
    for (let frame = 0; frame < frames; frame++) {
      await new Promise(request);
      clock += 1000 / 60;
      for (const callback of waiting.splice(0)) callback(clock);
    }
  };
  window.nextPicture = async () => {
    await step(1);
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint8Array(await crypto.subtle.digest("SHA-1", data)).join();
  };
}"""

ARRIVE = """(fragment) => new Promise((arrived) => {
  addEventListener("hashchange", () => arrived(), { once: true });
  location.hash = fragment;
})"""


class Stepper(Player):
    """Once frames are held, each look at the state costs exactly one."""

    is_holding = False

    def hold_frames(self):
        self.page.evaluate("holdFrames().then(() => step(2))")
        self.is_holding = True

    def state(self):
        if not self.is_holding:
            return super().state()
        return self.page.evaluate("Promise.all([arcade.state(), step(1)])")[0]

    def next_pictures(self):
        return [self.page.evaluate("nextPicture()") for _ in range(FRAMES_COMPARED)]


class Keys(NamedTuple):
    """The keyboard. Its presses are real ones, from the browser's own input."""

    player: Stepper

    def choose(self, label):
        self.player.choose(label)

    def take_up(self):
        self.player.press("ShiftLeft")

    def push(self, scene, state):
        self.player.page.keyboard.down(scene.key(state))


class Pad(BrowserPad):
    """A standard pad behind `navigator.getGamepads`."""

    def __init__(self, player):
        super().__init__(player, XBOX)

    def take_up(self):
        """Or the press would change the prompts, which is too easy a way to change the picture."""
        self.plug_in()
        self.press("l1")

    def push(self, scene, state):
        down, _ = self.model.reading(scene.button(state))
        self.player.page.evaluate("(down) => { simulatedPads[0].down = down }", down)


class Scene(NamedTuple):
    """Somewhere to press, what to press, and what that must change in the state."""

    name: str
    game: Listing
    key: Callable[[dict], str]
    button: Callable[[dict], str]
    effect: Callable[[dict], object]
    door: str = ""
    choice: str = ""


SCENES = (
    Scene("A menu: moving down", SMALL_WIENER, lambda _: "ArrowDown", lambda _: "down", focused),
    Scene(
        "Man Over Board: a right letter",
        MAN_OVER_BOARD,
        lambda state: state["row"][state["pointer"]],
        lambda state: state["shapes"][state["pointer"]],
        lambda state: state["hits"],
        choice="1 Player",
    ),
    Scene(
        "Small Wiener: a jump",
        SMALL_WIENER,
        lambda _: "z",
        lambda _: "cross",
        lambda state: state["y"],
        door="/training",
    ),
    Scene(
        "Tower Defender: moving the cursor",
        TOWER_DEFENDER,
        lambda _: "ArrowRight",
        lambda _: "right",
        lambda state: state["cursor"],
        door="/sandbox",
    ),
)


def film(bench, host, scene, device_class, *, is_pressed):
    """Gives the pictures before the moment of the press, those after it, and the effect."""
    scripts = (STEP_FRAMES, CATCH_PYTHON, SIMULATE, NO_SERVICE_WORKER)
    with bench.first_visit(*scripts, player_class=Stepper) as player:
        player.open(f"{host.url}?seed=7")
        hold_full_detail(player)
        playing.wait_for_packs(player, scene.game)
        player.hold_frames()
        player.page.evaluate(ARRIVE, scene.game.address + scene.door)
        device = device_class(player)
        device.take_up()
        if scene.choice:
            device.choose(scene.choice)
        player.page.evaluate("(frames) => step(frames)", SETTLING_FRAMES)
        state = player.state()
        screen = "play" if scene.door or scene.choice else "title"
        require(state["screen"] == screen, f"“{scene.name}” was at {state['screen']}")
        before = player.next_pictures()
        if is_pressed:
            device.push(scene, state)
        return before, player.next_pictures(), scene.effect(player.state())


def frames_to_show(bench, host, scene, device_class):
    """1 is the very next frame. None is more than were compared."""
    before, pressed, effect = film(bench, host, scene, device_class, is_pressed=True)
    also_before, unpressed, no_effect = film(bench, host, scene, device_class, is_pressed=False)
    require(before == also_before, f"“{scene.name}” differed between visits before any press")
    require(effect != no_effect, f"in “{scene.name}” the press did nothing")
    pairs = enumerate(zip(pressed, unpressed, strict=True), start=1)
    return next((frame for frame, (one, other) in pairs if one != other), None)


def run(bench):
    with bench.host() as host:
        for name, device_class in (("key", Keys), ("pad", Pad)):
            heading(f"Frames from a {name} press to a changed picture")
            for scene in SCENES:
                frames = frames_to_show(bench, host, scene, device_class)
                figure = str(frames or f"over {FRAMES_COMPARED}")
                report(scene.name, figure, frames is not None and frames <= 2, "2")
