import pytest

from tests.headless import Headless

pytestmark = pytest.mark.usefixtures("baked")

SLOW, MIDDLING, QUICK = 0.03, 0.008, 0.002


def detail_after(arcade, frames, work_seconds):
    arcade.work_seconds = work_seconds
    arcade.run_frames(frames)
    return arcade.state()["detail"]


def test_slow_frames_thin_the_decoration_a_step_at_a_time_within_a_second():
    arcade = Headless()
    assert [detail_after(arcade, 20, SLOW) for _ in range(3)] == ["thin", "bare", "bare"]


def test_a_few_hitches_thin_nothing():
    arcade = Headless()
    detail_after(arcade, 5, 0.5)
    assert detail_after(arcade, 30, QUICK) == "full"


def test_a_30_hz_display_is_no_strain():
    assert detail_after(Headless(refresh_rate=30), 60, QUICK) == "full"


def test_decoration_comes_back_only_after_seconds_with_time_to_spare():
    arcade = Headless()
    assert detail_after(arcade, 20, SLOW) == "thin"
    assert detail_after(arcade, 400, MIDDLING) == "thin"
    assert detail_after(arcade, 120, QUICK) == "thin"
    assert detail_after(arcade, 120, QUICK) == "full"
