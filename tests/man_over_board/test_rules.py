import string

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.replay import Outcome
from game.engine.run import Run
from game.man_over_board.content.tuning import RISE_PER_HIT, ROW_LENGTH, SINK_PER_TICK
from game.man_over_board.content.words import WORDS
from game.man_over_board.rules.classic import CLASSIC
from game.man_over_board.rules.command import Command
from game.man_over_board.rules.events import Hit, Miss, NewRow, Surfaced, TouchedFloor
from tests.bots import typist

seeds = st.integers(0, 2**32 - 1)


def wait(run, ticks):
    return [event for _ in range(ticks) for event in run.advance(Command())]


def right_key(run):
    return Command(run.state.script.row[run.state.script.pointer])


def type_rows(run, count):
    rows = []
    for _ in range(count):
        rows.append(run.state.script.row)
        run.advance(Command(rows[-1]))
    return rows


@pytest.fixture
def run():
    return Run(CLASSIC, 7)


def test_he_starts_at_the_top_with_his_head_out(run):
    assert (run.state.depth, run.state.head_above_water, run.state.score) == (0, True, 0)


def test_he_sinks_steadily_and_touches_the_floor_in_ten_seconds(run):
    for tick in range(1, 600):
        assert wait(run, 1) == []
        assert run.state.depth == tick * SINK_PER_TICK
    assert run.outcome is Outcome.UNFINISHED
    assert wait(run, 1) == [TouchedFloor()]
    assert (run.outcome, run.state.depth_share) == (Outcome.LOST, 1)


@pytest.mark.parametrize("ticks", [100, 250, 599])
def test_a_right_key_lifts_him_the_same_from_any_depth_and_scores(run, ticks):
    wait(run, ticks)
    before, key = run.state.depth, right_key(run)
    assert run.advance(key) == [Hit(key.typed, column=0)]
    assert run.state.depth == before - RISE_PER_HIT + SINK_PER_TICK
    assert (run.state.score, run.state.hits, run.state.script.pointer) == (10, 1, 1)


def test_a_wrong_key_is_counted_and_changes_nothing_else(run):
    wait(run, 100)
    assert run.advance(Command("7")) == [Miss()]
    state = run.state
    assert (state.misses, state.score, state.script.pointer) == (1, 0, 0)
    assert state.depth == 101 * SINK_PER_TICK


def test_caps_lock_makes_no_difference(run):
    run.advance(Command(run.state.script.row[:3].upper()))
    assert (run.state.hits, run.state.misses) == (3, 0)


def test_he_surfaces_each_time_that_his_head_comes_up_and_only_then(run):
    assert Surfaced() not in run.advance(right_key(run))
    for _ in range(3):
        while run.state.head_above_water:
            wait(run, 1)
        assert Surfaced() in run.advance(right_key(run))
        assert Surfaced() not in run.advance(right_key(run))


def test_the_floor_freezes_everything(run):
    wait(run, 600)
    frozen = run.state_hash()
    assert run.advance(right_key(run)) == []
    assert run.state_hash() == frozen


def test_finishing_a_row_brings_the_next_with_the_pointer_at_the_far_left(run):
    script = run.state.script
    row, upcoming = script.row, script.upcoming
    assert NewRow() not in run.advance(Command(row[:-1]))
    assert NewRow() in run.advance(Command(row[-1]))
    assert script.pointer == 0
    assert script.row.startswith(upcoming)


def test_a_cut_word_carries_on_in_the_next_row(run):
    first, second = type_rows(run, 2)
    assert (first.split()[-1], second.split()[0]) == ("sea", "l")


@given(seeds)
def test_the_rows_joined_are_whole_words_with_none_twice_before_all_are_dealt(seed):
    run = Run(CLASSIC, seed)
    rows = type_rows(run, 60)
    *words, _unfinished = "".join(rows).split(" ")
    assert sorted(words[: len(WORDS)]) == sorted(WORDS)
    assert set(words) == set(WORDS)
    assert run.state.words_finished == len(words)
    assert all(len(row.removesuffix(" ")) <= ROW_LENGTH <= len(row) for row in rows)
    assert not any(row.startswith(" ") for row in rows)


@given(seeds, st.lists(st.sampled_from(["", "right", "right", "x", " ", "É", "İß"]), max_size=600))
def test_whatever_is_typed_the_state_stays_sound(seed, plan):
    run, keys = Run(CLASSIC, seed), 0
    for step in plan:
        command = right_key(run) if step == "right" else Command(step)
        keys += 0 if run.state.on_floor else len(command.typed)
        run.advance(command)
        assert 0 <= run.state.depth_share <= 1
        assert run.state.script.pointer < len(run.state.script.row)
    assert run.state.hits + run.state.misses == keys
    assert run.state.score == 10 * run.state.hits


def test_faster_typists_last_longer_and_25_words_a_minute_stays_afloat():
    lasted = [typist.play(3, speed, seconds=180).state.ticks for speed in (8, 12, 16, 25)]
    assert lasted == sorted(set(lasted))
    assert lasted[-1] == 180 * 60


def test_there_are_200_or_more_different_plain_words_using_every_letter():
    assert len(set(WORDS)) == len(WORDS) >= 200
    assert set("".join(WORDS)) == set(string.ascii_lowercase)
