"""Words a minute, raw speed, accuracy and consistency, as Monkeytype defines them."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from game.engine.input import BACKSPACE
from game.engine.pacer import TICKS_PER_SECOND
from game.man_over_board.rules.state import Keystroke, Swimmer

WPM_PER_KEY_A_SECOND = 12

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
    counts = [count for swimmer in rounds for count in keys_in_each_second(swimmer)]
    if not counts:
        return Figures()
    standing = [_left_standing(swimmer) for swimmer in rounds]
    per_character = WPM_PER_KEY_A_SECOND / len(counts)
    return Figures(
        wpm=per_character * sum(map(_characters_in_right_words, standing)),
        raw=per_character * sum(map(len, standing)),
        accuracy=100 * sum(swimmer.hits for swimmer in rounds) / sum(counts),
        consistency=_consistency(counts),
        seconds=len(counts),
    )


def keys_in_each_second(swimmer: Swimmer) -> list[int]:
    """The clock runs from the first key to the last, and stops for a dive that reaches a pearl."""
    keys = [key for key in swimmer.keystrokes if key.typed != BACKSPACE]
    counts: list[int] = []
    clock = gap = 0
    for before, key in zip(keys[:1] + keys, keys, strict=False):
        waited = key.tick - before.tick
        gap = min(gap, waited) if dived_between(swimmer, before, key) else waited
        clock += gap
        counts += [0] * (clock // TICKS_PER_SECOND + 1 - len(counts))
        counts[-1] += 1
    return counts


def dived_between(swimmer: Swimmer, before: Keystroke, after: Keystroke) -> bool:
    return any(before.tick <= tick < after.tick for tick in swimmer.pearl_ticks)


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
