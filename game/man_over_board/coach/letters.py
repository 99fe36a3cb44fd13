"""How each key fared, and which of them need practice."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from game.engine.input import BACKSPACE
from game.man_over_board.coach.figures import dived_between
from game.man_over_board.content.keys import LETTERS
from game.man_over_board.rules.state import Keystroke, Swimmer

LONGEST_IN_MEDIANS = 4
"""A longer wait says more about the doorbell than about the letter."""

DOUBT = 5
"""Each letter is judged as if it had so many ordinary tries besides, so that no fluke leads."""

FEWEST_SLIPS = 2
"""Anyone can miss any key once."""

MISS_COSTS_KEYS = 3
MOST_PRACTISED = 4
WORTH_PRACTISING = 1.03
SHARE_OF_THE_WORST = 0.4
"""Beside one letter that is a real trouble, the runners-up are mostly chance."""


class Tally(NamedTuple):
    """One key's tries. A word's first letter is not timed, as that wait is spent reading."""

    tries: int = 0
    slips: int = 0
    timed: int = 0
    ticks: int = 0


Tallies = Mapping[str, Tally]


class Timing(NamedTuple):
    """From one right key to the next."""

    key: str
    ticks: int
    begins_word: bool


def total(tallies: Iterable[Tally]) -> Tally:
    return Tally(*map(sum, zip(*tallies, strict=True)))


def combined(runs: Iterable[Tallies]) -> dict[str, Tally]:
    together: dict[str, Tally] = {}
    for run in runs:
        for key, tally in run.items():
            together[key] = total([together.get(key, Tally()), tally])
    return together


def tallies_of(swimmer: Swimmer) -> dict[str, Tally]:
    tries = [{key.wanted: Tally(1, int(not key.right))} for key in _first_tries(swimmer)]
    inside_words = (timing for timing in timings_of(swimmer) if not timing.begins_word)
    times = [{timing.key: Tally(timed=1, ticks=timing.ticks)} for timing in inside_words]
    return combined(tries + times)


def timings_of(swimmer: Swimmer) -> list[Timing]:
    timings = [
        Timing(key.wanted, key.tick - before.tick, key.begins_word)
        for before, key in pairwise(swimmer.keystrokes)
        if before.right and key.right and not dived_between(swimmer, before, key)
    ]
    waits = sorted(timing.ticks for timing in timings)
    longest = LONGEST_IN_MEDIANS * max(1, waits[len(waits) // 2]) if waits else 0
    return [timing._replace(ticks=min(timing.ticks, longest)) for timing in timings]


def typed_instead_of(wanted: str, swimmer: Swimmer) -> Counter[str]:
    return Counter(key.typed for key in slips_of(swimmer) if key.wanted == wanted)


def slips_of(swimmer: Swimmer) -> list[Keystroke]:
    """The first wrong key of each stumble."""
    return [key for key in _first_tries(swimmer) if not key.right]


def slowness(tally: Tally, everything: Tally) -> float:
    """1 for a key that takes as long as the average."""
    usual_ticks = everything.ticks / max(1, everything.timed)
    if not usual_ticks:
        return 1
    return (tally.ticks / usual_ticks + DOUBT) / (tally.timed + DOUBT)


def weakest(tallies: Tallies) -> str:
    """The letters that cost the most time, by being slow or by being missed. The worst is first."""
    everything = total(tallies.values())
    usual_slips = everything.slips / max(1, everything.tries)

    def cost(letter: str) -> float:
        tally = tallies[letter]
        slips = (tally.slips + DOUBT * usual_slips) / (tally.tries + DOUBT)
        if tally.slips < FEWEST_SLIPS:
            slips = min(slips, usual_slips)
        return slowness(tally, everything) + MISS_COSTS_KEYS * (slips - usual_slips)

    letters = sorted((key for key in sorted(tallies) if key in LETTERS), key=cost, reverse=True)
    worst = cost(letters[0]) if letters else 1
    bar = max(WORTH_PRACTISING, 1 + (worst - 1) * SHARE_OF_THE_WORST)
    return "".join(key for key in letters[:MOST_PRACTISED] if cost(key) > bar)


def _first_tries(swimmer: Swimmer) -> Iterator[Keystroke]:
    """After a slip, fingers run on out of step, and that is not the fault of any letter."""
    in_step = True
    for key in swimmer.keystrokes:
        if in_step and key.typed != BACKSPACE:
            yield key
        in_step = key.right
