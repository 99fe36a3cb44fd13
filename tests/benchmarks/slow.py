"""Each demo with the CPU slowed fourfold: what gives way, and what must not."""

import importlib
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from game.engine.replay import read_replay
from game.engine.run import play_back
from game.kit.music import LOOKAHEAD_SECONDS
from tests.benchmarks import probes
from tests.benchmarks.bench import heading, report, require
from tests.benchmarks.demos import DEMOS

SLOWDOWN = 4
ADAPTING_SECONDS, TIMED_SECONDS = 3, 6

# Notes each time that the music's sequencer reads the audio clock, and each note that it books.
TIME_MUSIC = """() => {
  const { audio_seconds: clock, schedule_note: schedule } = arcadeBridge;
  window.music = { readings: [], leads: [] };
  arcadeBridge.audio_seconds = () => (music.readings.push(clock()), music.readings.at(-1));
  arcadeBridge.schedule_note = (voice, at) => (music.leads.push(at - clock()), schedule(voice, at));
}"""

TIME_A_LOOP = """() => {
  const started = performance.now();
  for (let turn = 0, sum = 1; turn < 1e7; turn++) window.sum = sum = (sum * 31 + turn) % 1009;
  return performance.now() - started;
}"""


class Spell(NamedTuple):
    """Some seconds of a slowed demo."""

    frames: list
    ticks_a_second: float
    detail: str
    music: dict
    replay: str
    slowdown: float


def loop_ms(player):
    return min(player.page.evaluate(TIME_A_LOOP) for _ in range(2))


def slowed_spell(bench, host, demo, *, may_thin):
    with bench.first_visit(*probes.PROBES) as player:
        demo.open(player, host.url)
        if not may_thin:
            probes.hold_full_detail(player)
        usual_ms = loop_ms(player)
        demo.warm_up(player)
        player.page.evaluate(TIME_MUSIC)
        tools = player.page.context.new_cdp_session(player.page)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        player.page.wait_for_timeout(ADAPTING_SECONDS * 1000)

        before = player.state()
        frames = probes.frames_over(player, bench.samples(TIMED_SECONDS))
        after, after_ms = player.page.evaluate(
            "arcade.state().then((state) => [state, performance.now()])"
        )
        demo.checked(after)
        probes.require_sound(player)
        ticks_a_second = (after["tick"] - before["tick"]) / (after_ms - frames[0].at_ms) * 1000
        music, replay = player.page.evaluate("music"), player.page.evaluate("arcade.replay()")
        slowdown = loop_ms(player) / usual_ms
    require(slowdown > SLOWDOWN / 2, f"the page was slowed only {slowdown:.1f} times")
    return Spell(frames, ticks_a_second, after["detail"], music, replay, slowdown)


def report_pace(name, spell):
    work_ms = median(frame.thread_ms for frame in spell.frames)
    figure = f"{probes.rate_of(spell.frames):.0f}; {spell.ticks_a_second:.0f}; {work_ms:.1f} ms"
    report(f"Frames and ticks a second, and work, {name}", figure)


def report_rules(game, spell):
    require(spell.replay, f"{game.name}'s demo gave no replay")
    replay = read_replay(spell.replay.encode())
    rulebook = importlib.import_module(f"game.{game.package}.rules").RULEBOOK
    is_exact = play_back(rulebook, replay).state_hash() == replay.state_hash
    figure = f"{'the same' if is_exact else 'another'} after {replay.ticks} ticks"
    report("Its replay's hash, natively", figure, is_exact, "the same")


def report_music(spell):
    """The sequencer books only so far ahead, so any longer wait between its turns is silence."""
    readings, leads = spell.music["readings"], spell.music["leads"]
    require(leads and min(readings) >= 0, "the music was not playing throughout")
    wait_ms = max(after - before for before, after in pairwise(readings)) * 1000
    booked_ms = LOOKAHEAD_SECONDS * 1000
    gap_ms = max(0, wait_ms - booked_ms)
    figure = f"{gap_ms:.0f} ms (used {wait_ms:.0f} of {booked_ms:.0f})"
    report("The longest gap in the music", figure, gap_ms == 0, "none")
    late = sum(lead < 0 for lead in leads)
    figure = f"{late} of {len(leads)} (least lead {min(leads) * 1000:.0f} ms)"
    report("Late notes", figure, not late, "none")


def run(bench):
    display = probes.measure_display(bench)
    with bench.host() as host:
        for demo in DEMOS:
            spell = slowed_spell(bench, host, demo, may_thin=True)
            heading(
                f"{demo.game.name}'s demo, where a plain loop took {spell.slowdown:.1f}× as long"
            )
            keeps_up = probes.rate_of(spell.frames) >= 0.97 * display.rate
            gave_way = keeps_up or spell.detail != "full"
            report("Decoration", spell.detail, gave_way, "thinning, if frames are lost")
            report_pace("as it is", spell)
            report_pace("unthinned", slowed_spell(bench, host, demo, may_thin=False))
            report_rules(demo.game, spell)
            report_music(spell)
