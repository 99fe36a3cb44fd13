import pytest

from game.engine.input import BACKSPACE
from game.man_over_board.coach.figures import Figures, figures_of
from tests.man_over_board.swimming import Lap

TARGET = ("the", "sea", "is", "deep", "now")

CASES = [
    ("the sea is deep", True, (5, 5, 5), (60, 60, 100, 100)),
    ("the sra is deep", False, (6, 4, 5), (44, 60, 93.33, 83.67)),
    ("the srea is dee", True, (6, 0, 6, 3), (42, 42, 93.33, 34.37)),
]
"""The keys, whether the pointer waits, the keys in each second, and the four figures."""


def typed(keys, in_each_second, *, pointer_waits=True, late_ticks=17):
    lap = Lap(own_words=TARGET, in_order=True, pointer_waits=pointer_waits)
    lap.wait(late_ticks)
    keys = iter(keys)
    for count in in_each_second:
        for tick in range(60):
            lap.tick(next(keys) if tick % 7 == 0 and tick // 7 < count else "")
    return lap


@pytest.mark.parametrize(("keys", "waits", "in_each_second", "expected"), CASES)
def test_the_figures_are_monkeytypes(keys, waits, in_each_second, expected):
    figures = figures_of(typed(keys, in_each_second, pointer_waits=waits).him)
    assert figures[:4] == pytest.approx(expected, abs=0.005)


def test_a_corrected_word_is_right_but_its_slip_still_counts():
    figures = figures_of(typed(f"thw{BACKSPACE}e se", (8,), pointer_waits=False).him)
    assert figures[:3] == pytest.approx((72, 72, 100 * 6 / 7))


@pytest.mark.parametrize(("keys", "wpm"), [("the sx", 48), ("thexsea ", 48), ("the se", 72)])
def test_a_wrong_last_word_or_a_wrong_space_spoils_only_its_own_word(keys, wpm):
    assert figures_of(typed(keys, (len(keys),), pointer_waits=False).him).wpm == wpm


def test_the_wait_before_the_first_key_and_the_drowning_after_the_last_do_not_count():
    lap = typed("the sea is deep", (5, 5, 5), late_ticks=150)
    lap.wait_until(lambda: lap.state.is_over)
    assert figures_of(lap.him) == Figures(60, 60, 100, 100, seconds=3)


def test_the_clock_stops_for_a_dive_that_reaches_a_pearl_but_not_for_a_rest():
    def wpm_after_stopping_at(tick):
        lap = Lap()
        lap.hit(tick // 12, every_ticks=12)
        lap.wait(240)
        lap.hit(60 - tick // 12, every_ticks=12)
        return len(lap.him.pearl_ticks), figures_of(lap.him).wpm

    assert wpm_after_stopping_at(480) == (1, pytest.approx(60))
    assert wpm_after_stopping_at(60) == (0, pytest.approx(45, abs=0.5))


@pytest.mark.parametrize("keys", [101, 105, 110])
def test_even_typing_reads_true_wherever_in_a_second_it_ends(keys):
    lap = Lap()
    lap.hit(keys, every_ticks=6)
    assert figures_of(lap.him)[:4] == pytest.approx((120, 120, 100, 100))


def test_no_keys_give_noughts():
    assert figures_of(Lap().him) == Figures()
