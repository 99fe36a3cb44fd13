"""The longest wait between two frames, wherever something is done for the first time.

Each stint is on a page that has drawn nothing of it before. The wait is between the display's own
timestamps, so it counts whatever held the page up, inside a frame or between two.
"""

from contextlib import contextmanager
from functools import partial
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
    """Times one page, a lap after another, with no frame left out between them."""

    def __init__(self, player, display):
        self.player = player
        self._display = display
        self._frames = []

    def start(self):
        self._frames = self._frames[-1:] + probes.take_frames(self.player)

    def stop(self, name, *, has_target=True):
        self.player.wait_ticks(2)  # A long frame shows only in the next one's timestamp.
        self.start()
        waits = [round(gap / self._display.interval_ms) for gap in probes.gaps_ms(self._frames)]
        longest, work_ms = max(waits), max(frame.script_ms for frame in self._frames[1:])
        figure = f"{longest} (most work {work_ms:.0f} ms)"
        if longest > MOST_FRAMES:
            figure += f", {sum(wait > MOST_FRAMES for wait in waits)} over {MOST_FRAMES}"
        report(name, figure, longest <= MOST_FRAMES if has_target else None, MOST_FRAMES)

    def opening(self, name, game, screen, act):
        self.player.page.wait_for_timeout(LOOK_MILLISECONDS)
        self.start()
        act()
        self.player.wait_until(lambda state: (state["game"], state["screen"]) == (game, screen))
        self.player.page.wait_for_timeout(LOOK_MILLISECONDS)
        self.stop(f"Opening {name}", has_target=False)

    def through(self, stint, seconds, name, counted=""):
        """`counted` is a key of the state, which must change on the way."""
        self.start()
        first = next(stint)
        self.stop(f"{name}: starting", has_target=False)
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
    player = watch.player
    choose = partial(player.press, "Enter")
    player.steer_to("Settings")
    watch.opening("Settings", "launcher", "settings", choose)
    player.press("Escape")
    for game in GAMES:
        playing.go_to(player, "")
        player.steer_to(game.name)
        watch.opening(game.name, game.address, "title", choose)
    player.steer_to("Levels")
    watch.opening("its Levels", TOWER_DEFENDER.address, "levels", choose)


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
