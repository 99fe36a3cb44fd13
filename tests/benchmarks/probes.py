"""Instruments that a benchmark puts on the page from outside. The site ships with none of them."""

from itertools import pairwise
from statistics import median
from typing import NamedTuple

from tests.benchmarks.bench import require
from tests.browser.test_runtime import CATCH_PYTHON
from tests.browser.test_sound import LISTEN

AUDIBLE = 0.01
EMPTY_PAGE_SECONDS = 3

# A message posted from a frame's callback arrives once the browser has painted that frame.
# Several callbacks may share a frame. `insteadOfFrame` takes the place of each of them.
TIME_FRAMES = """{
  window.timedFrames = [];
  const request = window.requestAnimationFrame;
  const { port1: painted, port2: painting } = new MessageChannel();
  const unpainted = [];
  let frame = {};
  painted.onmessage = () => {
    const done = unpainted.shift();
    done.thread = performance.now() - done.started;
    timedFrames.push([done.now, done.script, done.thread]);
  };
  const time = (callback, now) => {
    const started = performance.now();
    if (frame.now !== now) {
      unpainted.push((frame = { now, started, script: 0 }));
      painting.postMessage(0);
    }
    callback(now);
    frame.script += performance.now() - started;
  };
  window.requestAnimationFrame = (callback) =>
    request((now) => window.isGameStopped || time(callback, now));
  window.repeatEachFrame = (work) => request((now) => {
    time(work, now);
    repeatEachFrame(work);
  });
}"""

NEVER_THIN = """
from game.engine.strain import Detail, Strain
Strain.note_frame = lambda strain, _seconds: setattr(strain, "detail", Detail.FULL)"""

PROBES = (TIME_FRAMES, CATCH_PYTHON, LISTEN)


class Frame(NamedTuple):
    """One refresh in which the page ran."""

    at_ms: float
    script_ms: float
    """In its `requestAnimationFrame` callbacks: input, rules, drawing and the flip."""
    thread_ms: float
    """From their start until the browser had painted, and was free for the next task."""


def take_frames(player):
    """Those since the last call."""
    return [Frame(*frame) for frame in player.page.evaluate("timedFrames.splice(0)")]


def frames_over(player, seconds):
    take_frames(player)
    player.page.wait_for_timeout(seconds * 1000)
    return take_frames(player)


def rate_of(frames):
    return (len(frames) - 1) / (frames[-1].at_ms - frames[0].at_ms) * 1000


def gaps_ms(frames):
    return [after.at_ms - before.at_ms for before, after in pairwise(frames)]


class Display(NamedTuple):
    """What an empty page gets."""

    rate: float
    interval_ms: float


def measure_display(bench):
    with bench.first_visit() as player:
        player.page.evaluate(f"() => {{ {TIME_FRAMES}; repeatEachFrame(() => {{}}) }}")
        frames = frames_over(player, EMPTY_PAGE_SECONDS)
    return Display(rate_of(frames), median(gaps_ms(frames)))


def run_python(player, code):
    """In the page's own interpreter, which needs `CATCH_PYTHON`."""
    return player.page.evaluate("(code) => pyodideApi.public_api.runPython(code)", code)


def hold_full_detail(player):
    """Or a page that fell behind would draw less, and flatter its figures."""
    run_python(player, NEVER_THIN)
    player.wait_until(lambda state: state["detail"] == "full")


def require_sound(player):
    """It needs `LISTEN`, which hears the last third of a second."""
    for _ in range(30):
        if player.page.evaluate("loudness()") > AUDIBLE:
            return
        player.page.wait_for_timeout(100)
    require(False, f"no sound was reaching the speakers in {player.state()['game']}")
