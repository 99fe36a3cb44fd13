"""Words a minute, raw speed, accuracy and consistency, as Monkeytype defines them."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from game.engine.input import BACKSPACE
from game.engine.pacer import TICKS_PER_SECOND
from game.man_over_board.rules.state import Keystroke, Swimmer

WPM_PER_KEY_A_SECOND = 12

LATELY_TICKS = 4 * TICKS_PER_SECOND

SHORTEST_MEASURE_SECONDS = 10
"""A shorter burst is no measure of anyone's speed."""

_WORD_WITH_ITS_SPACE = re.compile(r"[^ ]+ ?")


class Figures(NamedTuple):
    """Accuracy and consistency are percentages."""

    wpm: float = 0
    raw: float = 0
    accuracy: float = 0
    consistency: float = 0
    seconds: int = 0


def figures_of(*rounds: Swimmer) -> Figures:
    """For one player, over one round or several."""
    clocks = [clock for clock in map(_key_times, rounds) if clock]
    if not clocks:
        return Figures()
    standing = [_left_standing(swimmer) for swimmer in rounds]
    seconds = sum(map(_seconds_typing, clocks))
    per_character = WPM_PER_KEY_A_SECOND / seconds
    return Figures(
        wpm=per_character * sum(map(_characters_in_right_words, standing)),
        raw=per_character * sum(map(len, standing)),
        accuracy=100 * sum(swimmer.hits for swimmer in rounds) / sum(map(len, clocks)),
        consistency=_consistency([count for clock in clocks for count in _keys_each_second(clock)]),
        seconds=round(seconds),
    )


def pace_lately(swimmer: Swimmer, tick: int) -> float:
    """Right keys a minute, in words, as the sea's pace is counted."""
    span_ticks = min(LATELY_TICKS, max(TICKS_PER_SECOND, tick))
    recent = takewhile(lambda key: key.tick > tick - span_ticks, reversed(swimmer.keystrokes))
    return WPM_PER_KEY_A_SECOND * TICKS_PER_SECOND * sum(key.right for key in recent) / span_ticks


def dived_between(swimmer: Swimmer, before: Keystroke, after: Keystroke) -> bool:
    return any(before.tick <= tick < after.tick for tick in swimmer.pearl_ticks)


def _key_times(swimmer: Swimmer) -> list[int]:
    """In ticks since the first key. The clock stops for a dive that reaches a pearl."""
    keys = [key for key in swimmer.keystrokes if key.typed != BACKSPACE]
    times, gap = [0] * bool(keys), 0
    for before, key in pairwise(keys):
        waited = key.tick - before.tick
        gap = min(gap, waited) if dived_between(swimmer, before, key) else waited
        times.append(times[-1] + gap)
    return times


def _seconds_typing(times: Sequence[int]) -> float:
    """The last key takes as long as the others. A burst is rounded up, so as not to flatter."""
    whole_seconds = times[-1] // TICKS_PER_SECOND + 1
    if whole_seconds < SHORTEST_MEASURE_SECONDS:
        return whole_seconds
    return times[-1] * len(times) / (len(times) - 1) / TICKS_PER_SECOND


def _keys_each_second(times: Sequence[int]) -> list[int]:
    """A last part of a second would look like a lull."""
    counts = Counter(tick // TICKS_PER_SECOND for tick in times)
    return [counts[second] for second in range(min(max(counts) + 1, int(_seconds_typing(times))))]


def _left_standing(swimmer: Swimmer) -> list[Keystroke]:
    standing: list[Keystroke] = []
    for key in swimmer.keystrokes:
        if key.typed == BACKSPACE and not swimmer.pointer_waits:
            standing.pop()
        elif key.right or not swimmer.pointer_waits:
            standing.append(key)
    return standing


def _characters_in_right_words(standing: Sequence[Keystroke]) -> int:
    words = _WORD_WITH_ITS_SPACE.finditer("".join(map(_mark, standing)))
    typed_words = (standing[word.start() : word.end()] for word in words)
    return sum(len(keys) for keys in typed_words if all(key.right for key in keys))


def _mark(key: Keystroke) -> str:
    return " " if key.skips else key.wanted


def _consistency(counts: Sequence[int]) -> float:
    mean = sum(counts) / len(counts)
    spread = math.sqrt(sum((count - mean) ** 2 for count in counts) / len(counts)) / mean
    return 100 * (1 - math.tanh(spread + spread**3 / 3 + spread**5 / 5))
