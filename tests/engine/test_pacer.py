import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.pacer import MOST_TICKS_PER_FRAME, Pacer


def ticks_by_frame(frame_times):
    pacer = Pacer()
    pacer.ticks_due(0)
    return [pacer.ticks_due(now) for now in frame_times]


@pytest.mark.parametrize("rate", [24, 30, 50, 59.94, 60, 75, 90, 120, 144, 165, 240])
def test_a_minute_is_3600_ticks_on_any_display(rate):
    frames = round(60 * rate)
    ticks = ticks_by_frame((frame + 1) / rate for frame in range(frames))
    assert sum(ticks) == pytest.approx(frames / rate * 60, abs=1)


@pytest.mark.parametrize("start_ticks", [0, 0.25, 0.5, 0.74, 0.75, 0.99])
def test_a_jittery_60_hz_clock_settles_to_one_tick_every_frame(start_ticks):
    jitter = random.Random(1)
    times = [(start_ticks + n) / 60 + jitter.uniform(-0.002, 0.002) for n in range(1, 1200)]
    assert set(ticks_by_frame(times)[120:]) == {1}


def test_a_long_stall_is_not_made_up_for():
    assert ticks_by_frame([30, 30 + 1 / 60, 30 + 2 / 60]) == [MOST_TICKS_PER_FRAME, 1, 1]


@given(st.lists(st.floats(-1, 100)))
def test_any_clock_gives_a_bounded_count(times):
    assert all(0 <= due <= MOST_TICKS_PER_FRAME for due in ticks_by_frame(times))
