"""Frame rate and frame cost in each demo, against an empty page, the limit and the desktop."""

from statistics import median

from game.arcade.catalogue import GAMES
from tests.benchmarks import desktop, playing, probes
from tests.benchmarks.bench import heading, report, require
from tests.benchmarks.demos import DEMOS
from tests.benchmarks.probes import PROBES, frames_over, take_frames

TIMED_SECONDS, LIMIT_SECONDS = 10, 3
LOOK_MILLISECONDS = 800

BLIT_AND_FLIP = """
import pygame
canvas = pygame.display.get_surface()
picture = canvas.copy()
def blit_and_flip(_now):
    canvas.blit(picture, (0, 0))
    pygame.display.flip()
blit_and_flip"""


def measure_limit_ms(bench, player):
    """Stops the game for good, and gives its frames to a blit and a flip in its own interpreter."""
    player.page.evaluate(
        """(code) => {
          window.isGameStopped = true;
          repeatEachFrame(pyodideApi.public_api.runPython(code));
        }""",
        BLIT_AND_FLIP,
    )
    frames = frames_over(player, bench.samples(LIMIT_SECONDS))
    require(not player.problems, f"the page complained: {player.problems[:3]}")
    return median(frame.script_ms for frame in frames)


def report_frames(frames, display):
    share = probes.rate_of(frames) / display.rate
    rates = f"{share:.1%} ({probes.rate_of(frames):.1f} of {display.rate:.1f})"
    report("Frames, as a share of an empty page's", rates, share >= 0.97, "97%")
    work_ms = [frame.thread_ms for frame in frames]
    usual, worst = (ms / display.interval_ms for ms in (median(work_ms), max(work_ms)))
    name = "Main-thread work, as a share of a frame"
    report(f"{name}: median", f"{usual:.0%} ({median(work_ms):.1f} ms)", usual <= 0.5, "50%")
    report(f"{name}: worst", f"{worst:.0%} ({max(work_ms):.1f} ms)")


def report_cost(frames, yardstick, yardstick_ms, most):
    cost_ms = median(frame.script_ms for frame in frames)
    ratio = cost_ms / yardstick_ms
    figure = f"{ratio:.1f}× ({cost_ms:.2f} / {yardstick_ms:.2f} ms)"
    report(f"Frame cost, against {yardstick}", figure, ratio <= most, f"{most}×")


def measure_demo(bench, host, display, demo):
    with bench.first_visit(*PROBES) as player:
        demo.open(player, host.url)
        probes.hold_full_detail(player)
        before = demo.warm_up(player)
        frames = frames_over(player, bench.samples(TIMED_SECONDS))
        after = demo.checked(player.state())
        probes.require_sound(player)
        limit_ms = measure_limit_ms(bench, player)

    natively = desktop.play(demo.fragment, before, after)
    heading(f"{demo.game.name}'s demo: {demo.summary(before)}")
    report_frames(frames, display)
    report_cost(frames, "a blit and a flip", limit_ms, 6)
    report_cost(frames, "the same ticks on the desktop", median(natively.frames_ms), 2.5)
    report("Of the desktop's frame, its flip takes", f"{natively.flip_ms:.2f} ms")


def measure_launcher(bench, host, display):
    with bench.first_visit(*PROBES) as player:
        player.open(host.url)
        probes.hold_full_detail(player)
        playing.start_sound(player)
        for game in GAMES:
            playing.wait_for_packs(player, game)
        probes.require_sound(player)
        take_frames(player)
        for _ in range(2 * len(GAMES)):
            player.page.keyboard.press("ArrowRight")
            player.page.wait_for_timeout(LOOK_MILLISECONDS)
        frames = take_frames(player)
        require(player.state()["game"] == "launcher", "the launcher had been left")
        limit_ms = measure_limit_ms(bench, player)

    heading("The launcher, moving between cabinets")
    report_frames(frames, display)
    report_cost(frames, "a blit and a flip", limit_ms, 6)


def run(bench):
    display = probes.measure_display(bench)
    with bench.host() as host:
        measure_launcher(bench, host, display)
        for demo in DEMOS:
            measure_demo(bench, host, display, demo)
