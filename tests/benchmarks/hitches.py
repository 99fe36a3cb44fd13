"""The longest wait between two frames, wherever something is done for the first time.

Each stint is on a page that has drawn nothing of it before. The wait is between the display's own
timestamps, so it counts whatever held the page up, inside a frame or between two.
"""

from contextlib import contextmanager
from itertools import pairwise

from game.arcade.catalogue import GAMES, MAN_OVER_BOARD, SMALL_WIENER, TOWER_DEFENDER
from tests.benchmarks import playing, probes
from tests.benchmarks.bench import heading, report, require
from tests.benchmarks.demos import DEMOS
from web.bundler.paths import ROOT

MOST_FRAMES = 3
LOOK_MILLISECONDS = 800
PLAY_SECONDS, DEMO_SECONDS, REPLAY_SECONDS = 12, 8, 25
REPLAYS = {
    "small-wiener-campaign": "room",
    "tower-defender-level-15": "wave",
}
"""Each with what it passes through."""
REPLAY_SPEED = 4

CARRY_FILE = """(text) => {
  const carried = new DataTransfer();
  carried.items.add(new File([text], "kept.replay"));
  return carried;
}"""


class Watch:
    """Reports the longest wait on one page since it was last started."""

    def __init__(self, player, display):
        self.player = player
        self._display = display

    def start(self):
        self.player.page.evaluate("timedFrames.splice(0, timedFrames.length - 1), 0")

    def stop(self, name, *, has_target=True):
        frames = probes.take_frames(self.player)
        waits = [round(gap / self._display.interval_ms) for gap in probes.gaps_ms(frames)]
        longest, work_ms = max(waits), max(frame.thread_ms for frame in frames)
        figure = f"{longest} (most work {work_ms:.0f} ms)"
        if longest > MOST_FRAMES:
            figure += f", {sum(wait > MOST_FRAMES for wait in waits)} over {MOST_FRAMES}"
        report(name, figure, longest <= MOST_FRAMES if has_target else None, MOST_FRAMES)

    def choosing(self, label, screen, name, *, has_target=False):
        self.player.steer_to(label)
        self.player.page.wait_for_timeout(LOOK_MILLISECONDS)
        self.start()
        self.player.press("Enter")
        self.player.wait_for_screen(screen)
        self.player.page.wait_for_timeout(LOOK_MILLISECONDS)
        self.stop(name, has_target=has_target)

    def through(self, stint, seconds, name, counted=""):
        """`counted` is a key of the state, which must change on the way."""
        first = next(stint)
        self.player.page.wait_for_timeout(LOOK_MILLISECONDS)
        self.start()
        states = [first, *playing.states_over(stint, seconds)]
        if counted:
            seen = [state[counted] for state in states if counted in state]
            changes = sum(before != after for before, after in pairwise(seen))
            require(changes, f"“{name}” saw no change of {counted}")
            name = f"{name}: {changes} changes of {counted}"
        self.stop(name)
        probes.require_sound(self.player)


@contextmanager
def cold_page(bench, host, display, game=None):
    """At a game's title, or else at the launcher, with the packs fetched and the sound on."""
    with bench.first_visit(*probes.PROBES, playing.saving_in_the_hall()) as player:
        player.open(f"{host.url}?seed=7#{game.address if game else ''}")
        playing.start_sound(player)
        for wanted in [game] if game else GAMES:
            playing.wait_for_packs(player, wanted)
        probes.require_sound(player)
        yield Watch(player, display)
        require(not player.problems, f"the page complained: {player.problems[:3]}")


def measure_screens(watch):
    watch.choosing("Settings", "settings", "Opening Settings")
    watch.player.press("Escape")
    for game in GAMES:
        playing.go_to(watch.player, "")
        watch.choosing(game.name, "title", f"Opening {game.name}")
        require(watch.player.state()["game"] == game.address, f"{game.name} did not open")
    watch.start()
    require(playing.go_to(watch.player, "tower-defender/levels")["screen"] == "levels", "no Levels")
    watch.player.page.wait_for_timeout(LOOK_MILLISECONDS)
    watch.stop("Opening Tower Defender's Levels", has_target=False)


def watching_replay(player, name):
    text = (ROOT / f"tests/replays/{name}.replay").read_text(encoding="utf-8")
    carried = player.page.evaluate_handle(CARRY_FILE, text)
    player.page.dispatch_event("#canvas", "drop", {"dataTransfer": carried})
    state = player.wait_for_screen("replay")
    while state["replay"]["speed"] < REPLAY_SPEED:
        state = player.press("e")
    yield from playing.watching(player)


def run(bench):
    display = probes.measure_display(bench)
    with bench.host() as host:
        heading("The longest wait, in frames, on first opening a screen")
        with cold_page(bench, host, display) as watch:
            measure_screens(watch)

        heading("In play, by real keys")
        for game, stint, name, counted in (
            (MAN_OVER_BOARD, playing.typing, "Typing", "score"),
            (SMALL_WIENER, playing.sparring, "Fighting the dummy", "move"),
            (SMALL_WIENER, playing.walking, "Walking, and saving", "room"),
            (TOWER_DEFENDER, playing.defending, "Defending, and saving", "wave"),
        ):
            with cold_page(bench, host, display, game) as watch:
                watch.through(stint(watch.player), PLAY_SECONDS, name, counted)

        heading("In each demo, as its effects are first seen")
        for demo in DEMOS:
            with cold_page(bench, host, display, demo.game) as watch:
                stint = playing.watching_demo(watch.player, demo.game)
                watch.through(stint, bench.samples(DEMO_SECONDS), demo.game.name)

        heading(f"In kept replays, at {REPLAY_SPEED}×")
        for name, counted in REPLAYS.items():
            with cold_page(bench, host, display) as watch:
                watch.through(watching_replay(watch.player, name), REPLAY_SECONDS, name, counted)
