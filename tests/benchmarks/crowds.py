"""What Tower Defender's rules cost as the crowd grows. Run `python -m tests.benchmarks.crowds`.

The two battles of a pair have the same table, towers and mixture of peeps, let out over the same
time. So ten times the peeps are ten times as dense, which is the hard case: ten times the auras
each cover ten times as many.
"""

import time
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from statistics import median_low
from typing import NamedTuple

from game.engine.replay import read_replay
from game.engine.run import Run
from game.tower_defender.content.levels.parts import Group, wave
from game.tower_defender.content.levels.sandbox import STAMPEDE
from game.tower_defender.rules import RULEBOOK
from game.tower_defender.rules.commands import WAIT, Build, CallWave
from game.tower_defender.rules.step import begin, step
from tests.benchmarks.bench import heading, report, require
from tests.bots.showpiece import TOWER_COUNT, showpiece

REPLAYS = Path(__file__).parents[1] / "replays"
TIMES_THE_PEEPS, MOST_TIMES_THE_COST = 10, 12
LETTING_OUT_TICKS, TIMED_TICKS, TURN_TICKS = 1200, 600, 15
TOUGHNESS = 100
TOLERANCE = 0.1
"""Some die or hatch while they are timed, so a crowd is only so near its intended size."""


class Battle(NamedTuple):
    """How big one is."""

    peeps: int
    towers: int


class Cost(NamedTuple):
    """Means over the timed ticks."""

    peeps: float
    milliseconds_a_tick: float


DEMO = Battle(300, TOWER_COUNT)


def campaign_battles():
    """Each moment of the kept campaign replays that has a peep on the road."""
    for file in sorted(REPLAYS.glob("tower-defender-level-*.replay")):
        replay = read_replay(file.read_bytes())
        run = Run(RULEBOOK, replay.seed, replay.setup)
        for ticks, encoded in replay.commands:
            command = RULEBOOK.decode(encoded)
            for _ in range(ticks):
                run.advance(command)
                if peeps := run.state.peep_count():
                    yield Battle(peeps, len(run.state.towers))


def under_way(peeps, towers):
    """The demo's mixture of peeps, all let out, against the first so many of its towers."""
    (stampede,) = STAMPEDE.waves
    kinds = islice(cycle(group.kind for group in stampede.groups), peeps)
    groups = (Group(kind, 1, 0, n * LETTING_OUT_TICKS // peeps) for n, kind in enumerate(kinds))
    state = begin(replace(STAMPEDE, waves=(wave(TOUGHNESS, *groups),), lives=10**6))
    for order in showpiece(state.board):
        if isinstance(order, Build | CallWave) and len(state.towers) == towers:
            break
        step(state, order)
    step(state, CallWave())
    while state.arrivals:
        step(state, WAIT)
    require(len(state.towers) == towers, f"{len(state.towers)} towers were built, not {towers}")
    return state


def measure(battle=DEMO):
    """The costs of that battle and of one with ten times its peeps, by CPU time, taking turns."""
    sizes = (battle.peeps, TIMES_THE_PEEPS * battle.peeps)
    states = [under_way(size, battle.towers) for size in sizes]
    seconds, peep_ticks = [0, 0], [0, 0]
    for _ in range(TIMED_TICKS // TURN_TICKS):
        for side, state in enumerate(states):
            started = time.process_time()
            for _ in range(TURN_TICKS):
                step(state, WAIT)
            seconds[side] += time.process_time() - started
            peep_ticks[side] += state.peep_count() * TURN_TICKS
    costs = [
        Cost(peeps / TIMED_TICKS, 1000 * spent / TIMED_TICKS)
        for peeps, spent in zip(peep_ticks, seconds, strict=True)
    ]
    for size, cost in zip(sizes, costs, strict=True):
        require(abs(cost.peeps - size) <= TOLERANCE * size, f"{cost.peeps:.0f} peeps, not {size}")
    return tuple(costs)


def run(_bench=None):
    """It needs no browser."""
    moments = list(campaign_battles())
    usual = Battle(*map(median_low, zip(*moments, strict=True)))
    battles = {
        "The campaign's median": usual,
        "The campaign's busiest": max(moments),
        "The demo": DEMO,
        "The demo's crowd, hardly opposed": DEMO._replace(towers=usual.towers),
    }
    for name, battle in battles.items():
        heading(f"{name}: {battle.peeps} peeps against {battle.towers} towers")
        few, many = measure(battle)
        for cost in few, many:
            report(f"A tick with {cost.peeps:,.0f} peeps", f"{cost.milliseconds_a_tick:.3f} ms")
        ratio, target = many.milliseconds_a_tick / few.milliseconds_a_tick, MOST_TIMES_THE_COST
        report("The one as a multiple of the other", f"{ratio:.1f}", ratio <= target, target)


if __name__ == "__main__":
    run()
