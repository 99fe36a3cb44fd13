"""Bots show that the rules scale as they should. They do not show that the game is fun."""

import string
from functools import cache
from itertools import pairwise
from statistics import median

import pytest

from game.man_over_board.coach.advice import speed_for
from game.man_over_board.coach.figures import figures_of
from game.man_over_board.content.choices import Mode, Seat, Speed
from game.man_over_board.content.keys import Shape
from game.man_over_board.rules.setup import Entrant, Setup
from tests.benchmarks.survival import TYPISTS_WPM, rounds_of
from tests.bots.typist import Masher, Typist, play

quick_rounds_of = cache(lambda speed, wpm: rounds_of(speed, wpm, runs=3))


def seconds(speed, wpm):
    return median(played.ticks for played in quick_rounds_of(speed, wpm)) / 60


@pytest.mark.parametrize("speed", Speed)
def test_faster_lasts_longer(speed):
    assert all(seconds(speed, slow) < seconds(speed, fast) for slow, fast in pairwise(TYPISTS_WPM))


@pytest.mark.parametrize("wpm", TYPISTS_WPM)
def test_the_speed_that_the_game_suggests_gives_one_to_three_minutes(wpm):
    assert 60 <= seconds(speed_for(wpm), wpm) <= 180


@pytest.mark.parametrize("wpm", TYPISTS_WPM)
def test_the_bots_type_at_their_stated_speed_and_slip(wpm):
    figures = figures_of(*(played.swimmers[0] for played in quick_rounds_of(Speed.GENTLE, wpm)))
    assert figures.wpm == pytest.approx(wpm, rel=0.06)
    assert 85 < figures.accuracy < 99


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("keys_per_second", [5, 12, 30, 600])
@pytest.mark.parametrize(
    ("seat", "waits", "keys"),
    [
        (Seat.KEYBOARD, True, string.ascii_lowercase + " "),
        (Seat.KEYBOARD, False, string.ascii_lowercase + " "),
        (Seat.KEYBOARD, False, "e "),
        (Seat.KEYBOARD, False, " "),
        (Seat.RIGHT_HALF, True, "yuiophjklnm"),
        (Seat.PAD, True, "".join(Shape)),
    ],
)
def test_mashing_does_worse_than_a_slow_typist(mode, keys_per_second, seat, waits, keys):
    setup = Setup(mode, entrants=(Entrant(seat),), pointer_waits=waits)

    def outcome(bot_for):
        rounds = [play(setup, seed, bot_for(seed)).state.round for seed in range(3)]
        return sum(r.ticks for r in rounds), sum(r.swimmers[0].score for r in rounds)

    typing = outcome(lambda seed: Typist(12, seed))
    mashing = outcome(lambda _: Masher(keys, keys_per_second))
    assert mashing[0] < typing[0]
    assert mashing[1] < typing[1]
