"""A snapshot that was damaged or made up is refused with its cause, or else plays safely."""

import math

import pytest
from hypothesis import given, settings

from game.engine.dice import Dice
from game.engine.fields import UnreadableError
from game.engine.packing import packed
from game.tower_defender.content.levels import LEVELS
from game.tower_defender.content.levels.sandbox import SANDBOX
from game.tower_defender.rules.snapshots import FORMAT, restored, snapshot_of
from game.tower_defender.rules.step import begin, step
from tests.tower_defender.rules.saved import PARADE, busy_save, inside, orders, tampered

STREET, ALLEYS = ">" * 23 + "K", "..v" * 7 + "..."
LATTICE = ["E" + STREET[1:], *[ALLEYS, STREET] * 4, "." * 24]
"""Hundreds of ways to a keep."""


def with_cell(table, heading, value):
    saved = inside(busy_save())
    headings, first, *_ = saved[table]
    first[headings.index(heading)] = value
    return packed(saved)


def with_map(rows):
    return packed({**inside(snapshot_of(begin(SANDBOX))), "map": rows})


def filled_out(*rows, mark="."):
    return [row.ljust(24, mark) for row in (*rows, *[""] * (10 - len(rows)))]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: "", "cut short or garbled"),
        (lambda: busy_save()[:-40], "cut short or garbled"),
        (lambda: "A" * 400_001, "longer than the limit"),
        (lambda: packed({"map": " " * 5_000_000}), "unpacks to more than 1,500 KB"),
        (lambda: packed({}), "not a saved battle"),
        (lambda: packed({**inside(busy_save()), "peeps": [[]] * 5002}), "more than 5,000 peeps"),
        (lambda: packed({**inside(busy_save()), "leaks": [["a"], []]}), "“leaks” is not a table"),
        (lambda: with_cell("peeps", "health", math.nan), "“health” is not a number"),
        (lambda: with_cell("peeps", "distance", 500), "“distance” is not a number"),
        (lambda: with_cell("peeps", "toughness", math.inf), "“toughness” is not a number"),
        (lambda: with_cell("arrivals", "toughness", 0), "no health to lose"),
        (lambda: with_cell("arrivals", "lane", 1), "“lane” is not from 0 to 0"),
        (lambda: with_cell("towers", "y", 2), "where none can stand"),
        (lambda: with_cell("towers", "level", 0), "a level that no tower can be"),
        (lambda: with_cell("towers", "paid", []), "not paid for"),
        (lambda: with_map(["E>K."]), "not 24 tiles by 10"),
        (lambda: with_map(filled_out("E>K?")), "a mark that means nothing"),
        (lambda: with_map(filled_out("E>>")), "stops short of the keep"),
        (lambda: with_map(filled_out("E>K", mark="_")), "nowhere to build"),
        (lambda: with_map(LATTICE), "more than 16 routes"),
    ],
)
def test_it_says_what_is_wrong(make, cause):
    with pytest.raises(UnreadableError, match=cause):
        restored(PARADE, make())


def test_a_later_format_is_known_for_what_it_is():
    with pytest.raises(UnreadableError, match="a newer version"):
        restored(PARADE, packed({"format": FORMAT + 1}))


@pytest.mark.parametrize("address", LEVELS)
def test_every_level_has_a_map_that_would_be_accepted_after_it_was_redrawn(address):
    level = LEVELS[address]
    assert restored(PARADE, snapshot_of(begin(level))).level.map.split() == level.map.split()


@settings(max_examples=150)
@given(tampered())
def test_what_is_accepted_can_be_played_and_saved_again(snapshot):
    try:
        state = restored(PARADE, snapshot)
    except UnreadableError:
        return
    for command in orders(Dice(1), 40):
        step(state, command)
    assert restored(PARADE, snapshot_of(state)).peep_count() == state.peep_count()
