"""What a run has shown about its typist, in sentences.

Among thirty keys, one is always slowest and one most missed by chance alone. So a key is named
only if it stands further from the rest than chance would explain.
"""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import pairwise

from game.engine.pacer import TICKS_PER_SECOND
from game.man_over_board.coach.figures import WPM_PER_KEY_A_SECOND, dived_between, figures_of
from game.man_over_board.coach.letters import (
    FEWEST_SLIPS,
    LONGEST_IN_MEDIANS,
    Tallies,
    Tally,
    Timing,
    slips_of,
    timings_of,
    total,
    typed_instead_of,
)
from game.man_over_board.rules.state import Swimmer

FEWEST_TIMES = 3
STANDARD_ERRORS = 3.3
LEAST_SLOWER_SHARE = 0.2
RAREST_LUCK = 0.004
"""For one key. Across the keyboard, that is about one run in twenty."""

BURST_SECONDS = 10

KeyNamer = Callable[[str], str]


def lessons_of(swimmer: Swimmer, tallies: Tallies, name: KeyNamer) -> list[str]:
    """The most particular is first."""
    timings = timings_of(swimmer)
    lessons = (
        _missed_key(swimmer, tallies, name),
        _slow_key([timing for timing in timings if not timing.begins_word], name),
        _cost_of_misses(swimmer, timings),
        _pause_before_words(timings),
        _best_burst(swimmer),
    )
    return [lesson for lesson in lessons if lesson]


def practice_report(letters: str, before: Tallies, now: Tallies, name: KeyNamer) -> str:
    """Of the first letter that was practised enough to tell: its slips if any, or else its time."""
    for letter in letters:
        old, new = before.get(letter, Tally()), now.get(letter, Tally())
        if min(old.timed, new.timed) < FEWEST_TIMES:
            continue
        if old.slips >= FEWEST_SLIPS:
            was, became = (f"{tally.slips / max(1, tally.tries):.0%}" for tally in (old, new))
            return f"{name(letter)}: {was} missed before, and {became} now."
        was, became = (_seconds([tally.ticks / tally.timed]) for tally in (old, new))
        return f"{name(letter)}: {was} s before, and {became} s now."
    return ""


def _missed_key(swimmer: Swimmer, tallies: Tallies, name: KeyNamer) -> str:
    everything = total(tallies.values())

    def luck(key: str) -> float:
        """Of missing it so often, for someone who misses it no more than the other keys."""
        tries, slips, *_ = tallies[key]
        expected = tries * (everything.slips - slips + 1) / (everything.tries - tries + 2)
        terms = (n * math.log(expected) - math.lgamma(n + 1) - expected for n in range(slips))
        return 1 - sum(map(math.exp, terms))

    often_missed = [key for key in sorted(tallies) if tallies[key].slips >= FEWEST_TIMES]
    key = min(often_missed, key=luck, default=None)
    if key is None or luck(key) > RAREST_LUCK:
        return ""
    tries, slips, *_ = tallies[key]
    ((instead, times),) = typed_instead_of(key, swimmer).most_common(1)
    habit = f", mostly hitting {name(instead)}" if 2 * times > slips else ""
    return f"You missed {name(key)} in {slips} of {tries} tries{habit}."


def _slow_key(timings: Sequence[Timing], name: KeyNamer) -> str:
    def split(key: str) -> tuple[list[int], list[int]]:
        return _split(timings, lambda timing: timing.key == key)

    keys = sorted({timing.key for timing in timings})
    key = max(keys, key=lambda key: _lag(*split(key)), default=None)
    if key is None or _lag(*split(key)) < STANDARD_ERRORS:
        return ""
    own, others = map(_seconds, split(key))
    return f"Your slow key is {name(key)}: {own} s, against {others} s."


def _pause_before_words(timings: Sequence[Timing]) -> str:
    first, others = _split(timings, lambda timing: timing.begins_word)
    if _lag(first, others) < STANDARD_ERRORS:
        return ""
    return f"You wait {_seconds(first)} s before each word: try reading ahead."


def _best_burst(swimmer: Swimmer) -> str:
    ticks = [key.tick for key in swimmer.keystrokes if key.right]
    window = BURST_SECONDS * TICKS_PER_SECOND
    if not swimmer.pointer_waits or not ticks or ticks[-1] - ticks[0] < 2 * window:
        return ""
    keys = max(bisect_left(ticks, tick + window) - index for index, tick in enumerate(ticks))
    wpm = keys * WPM_PER_KEY_A_SECOND / BURST_SECONDS
    return f"Your best {BURST_SECONDS} seconds ran at {wpm:.0f} WPM."


def _cost_of_misses(swimmer: Swimmer, timings: Sequence[Timing]) -> str:
    """From each slip to the key that put it right, less any long rest."""
    if not swimmer.misses:
        return "Not one miss!"
    if not swimmer.pointer_waits:
        figures = figures_of(swimmer)
        lost = round(figures.raw) - round(figures.wpm)
        return f"Words left with a wrong letter cost you {lost} WPM." if lost else ""
    if len(timings) < FEWEST_TIMES:
        return ""
    longest = LONGEST_IN_MEDIANS * _mean([timing.ticks for timing in timings])
    lost_ticks = sum(
        min(longest, key.tick - before.tick)
        for before, key in pairwise(swimmer.keystrokes)
        if not before.right and not dived_between(swimmer, before, key)
    )
    seconds = round(lost_ticks / TICKS_PER_SECOND)
    count = len(slips_of(swimmer))
    slips = "One slip" if count == 1 else f"{count:,} slips"
    return f"{slips} cost you {seconds} s." if seconds > 0 else ""


def _split(
    timings: Sequence[Timing], is_chosen: Callable[[Timing], bool]
) -> tuple[list[int], list[int]]:
    chosen = [timing.ticks for timing in timings if is_chosen(timing)]
    return chosen, [timing.ticks for timing in timings if not is_chosen(timing)]


def _lag(these: Sequence[int], others: Sequence[int]) -> float:
    """By how many standard errors these are slower, or 0 if it is too few or too little to tell."""
    if min(len(these), len(others)) < FEWEST_TIMES:
        return 0
    own, usual = _mean(these), _mean(others)
    if own <= usual * (1 + LEAST_SLOWER_SHARE):
        return 0
    variance = _mean([(ticks - usual) ** 2 for ticks in others])
    own_variance = _mean([(ticks - own) ** 2 for ticks in these])
    return (own - usual) / math.sqrt(max(1, variance, own_variance) / len(these))


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def _seconds(ticks: Sequence[float]) -> str:
    return f"{_mean(ticks) / TICKS_PER_SECOND:.2f}"
