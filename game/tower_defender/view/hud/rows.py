"""A card's rows: facts set beside what an upgrade would make of them."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.tower_defender.view.hud.facts import DURATIONS, PASSES, Fact

NUMBER = re.compile(r"[\d.]+")
COUNTS_OF_EMITTERS = {"Shots at once", "Clouds at once", "Blades"}
BETTER_WHEN_LOWER = {"Reload", "Builds up in"}
DETAILS = {*DURATIONS.values(), "Builds up in", "Bounty"}
"""The first to go from a card that is too long."""
USUAL = {"Reload", "Cloud lasts", "Speed"}
"""The next to go, unless they change."""


class Row(NamedTuple):
    """A fact, and what the upgrade on offer would make of it."""

    label: str
    value: str
    becomes: str = ""

    @property
    def is_worsened(self) -> bool:
        if PASSES in {self.value, self.becomes}:
            return self.value == PASSES
        before, after = _number_in(self.value), _number_in(self.becomes)
        return after > before if self.label in BETTER_WHEN_LOWER else after < before

    @property
    def short_value(self) -> str:
        """Without a unit that `becomes` is about to give."""
        unit = NUMBER.split(self.becomes)[-1]
        return self.value.removesuffix(unit)


@lru_cache(maxsize=16)
def compared(before: tuple[Fact, ...], after: tuple[Fact, ...]) -> tuple[Row, ...]:
    """What is gained or lost outright has a number on both sides too."""
    old, new, rows = dict(before), dict(after), []
    if "Blast radius" in old and "Cloud radius" in new:
        old["Cloud radius"] = old.pop("Blast radius")
    lost = [fact for fact in old.items() if fact[0] not in new and fact[0] not in DETAILS]
    for label, value in (*after, *lost):
        lacking = NUMBER.sub("1" if label in COUNTS_OF_EMITTERS else "0", value)
        was, becomes = old.get(label, lacking), new.get(label, lacking)
        rows.append(Row(label, was, becomes) if was != becomes else Row(label, value))
    return tuple(rows)


def most_telling(rows: Sequence[Row], room: int) -> Sequence[Row]:
    """In their order. Beside an upgrade, any that it leaves alone may go; no change ever does."""
    if len(rows) <= room:
        return rows
    spare = [row for row in rows if row.label in DETAILS][::-1]
    unchanged = [row for row in rows if not (row.becomes or row in spare)]
    spare += [row for row in unchanged if row.label in USUAL]
    if any(row.becomes for row in rows):
        spare += [row for row in unchanged if row not in spare][::-1]
    dropped = spare[: len(rows) - room]
    return [row for row in rows if row not in dropped]


def _number_in(value: str) -> float:
    return float(NUMBER.findall(value)[0])
