"""One visit to the arcade. Its seed and its number decide all that happens in it."""

import random

from game.arcade.catalogue import GAMES
from tests.headless import Shelf
from tests.soak import audit
from tests.soak.acts import Upset
from tests.soak.census import name_of
from tests.soak.clutter import CHALLENGE, WORDS
from tests.soak.monkey import Monkey
from tests.soak.report import Report
from tests.soak.rig import Rig
from tests.soak.starts import STARTS
from tests.soak.way_out import check_ways_out

EPISODE_TICKS = 4000
REFRESH_RATES = {10: 94, 30: 3, 60: 2, 144: 1}
"""In hertz, with the percentage of episodes. Drawing is most of the cost, and 10 is the least."""

ONE_GAME_SHARE = LATE_SHARE = TOUCH_SHARE = CALM_SHARE = 0.2
WAY_OUT_SHARE = 0.004
"""Of gestures. It is also looked for where an episode starts."""


def run_episode(seed, number, ticks):
    name = list(STARTS)[number % len(STARTS)]
    report = Report(episodes=1)
    try:
        dice = random.Random(f"{seed}/{number}")
        # Each start is met once with its pack in place, or its screen might never be.
        rig = _arrive(dice, STARTS[name], may_wait=number >= len(STARTS))
        _visit(rig, dice, ticks, report)
    except Exception:
        again = f"--seed {seed} --episode {number} --episode-ticks {ticks}"
        report.fail(f"Seed {seed}, episode {number}, from {name}", again)
    return report


def _visit(rig, dice, ticks, report):
    monkey, first_tick, state = Monkey(dice), rig.ticks, rig.state()
    with rig.without_late_files():
        is_sampled = True
        while report.ticks < ticks:
            if is_sampled:
                check_ways_out(rig)
                report.moments_left += 1
                report.screens_left.add(name_of(type(rig.scene)))
            rig.do(monkey.gesture(state))
            state = rig.state()
            report.ticks = rig.ticks - first_tick
            report.screens |= set(map(name_of, rig.drawn))
            is_sampled = dice.random() < WAY_OUT_SHARE
        rig.do([Upset.PAGE_HIDDEN])
    audit.check_saves(rig.storage.texts)
    for run in rig.runs:
        audit.check_replay(run.replay().written())
        report.replays += 1


def _arrive(dice, start, may_wait):
    game = start.address.partition("/")[0]
    is_a_game = game in {listing.address for listing in GAMES}
    (refresh_rate,) = dice.choices(list(REFRESH_RATES), list(REFRESH_RATES.values()))
    # A pack that has come cannot go, so those on a route are there from the first.
    may_be_late = [listing for listing in GAMES if is_a_game and listing.address != game]
    if may_wait and not start.route:
        may_be_late = GAMES
    late = [listing.late_pack for listing in may_be_late if dice.random() < LATE_SHARE]
    rig = Rig(
        start.address,
        seed="7" if start.route else str(dice.getrandbits(32)),
        refresh_rate=refresh_rate,
        storage=Shelf(start.shelf()),
        late=[*start.late, *late],
        only_game=game if is_a_game and dice.random() < ONE_GAME_SHARE else "",
        prefers_reduced_motion=dice.random() < CALM_SHARE and not start.needs_motion,
        touch_screen_first=dice.random() < TOUCH_SHARE,
    )
    rig.paints = refresh_rate > min(REFRESH_RATES)
    rig.clipboard = dice.choice(["", WORDS.content.decode(), f"#{CHALLENGE}"])
    with rig.without_late_files():
        start.lead(rig)
    rig.drawn.clear()
    return rig
