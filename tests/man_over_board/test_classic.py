import pytest

from game.engine.replay import Outcome
from game.man_over_board.content.choices import Mode, Speed
from game.man_over_board.content.tuning import RISE_PER_HIT, SINK_PER_TICK
from game.man_over_board.rules.events import Hit, Lost, Miss, Surfaced
from tests.man_over_board.swimming import Lap

SINK = SINK_PER_TICK[Speed.GENTLE]


@pytest.fixture
def lap():
    return Lap(mode=Mode.CLASSIC)


def test_he_starts_at_the_top_with_his_head_out(lap):
    assert (lap.him.depth, lap.him.head_above_water, lap.him.score) == (0, True, 0)


def test_he_sinks_steadily_and_touches_the_floor_in_ten_seconds(lap):
    for tick in range(1, 600):
        assert lap.tick() == []
        assert lap.him.depth == tick * SINK
    assert lap.run.outcome is Outcome.UNFINISHED
    assert lap.tick() == [Lost()]
    assert (lap.run.outcome, lap.him.depth_share) == (Outcome.LOST, 1)


@pytest.mark.parametrize("speed", Speed)
def test_each_speed_is_a_steady_rate(speed):
    lap = Lap(mode=Mode.CLASSIC, speed=speed)
    lap.wait(100)
    assert lap.him.depth == 100 * SINK_PER_TICK[speed]


@pytest.mark.parametrize("ticks", [100, 250, 599])
def test_a_right_key_lifts_him_the_same_from_any_depth_and_scores(lap, ticks):
    lap.wait(ticks)
    before = lap.him.depth
    assert lap.hit() == [Hit("j", column=0)]
    assert lap.him.depth == before - RISE_PER_HIT + SINK
    assert (lap.him.score, lap.him.hits, lap.him.script.pointer) == (10, 1, 1)


def test_a_wrong_key_is_counted_and_costs_only_the_time(lap):
    lap.wait(100)
    assert lap.tick("7") == [Miss()]
    assert (lap.him.misses, lap.him.score, lap.him.script.pointer) == (1, 0, 0)
    assert lap.him.depth == 101 * SINK


def test_he_surfaces_each_time_that_his_head_comes_up_and_only_then(lap):
    assert Surfaced() not in lap.hit()
    for _ in range(3):
        lap.wait_until(lambda: not lap.him.head_above_water)
        assert Surfaced() in lap.hit()
        assert Surfaced() not in lap.hit()


def test_the_floor_freezes_everything(lap):
    lap.wait(600)
    frozen = lap.run.state_hash()
    assert lap.hit() == []
    assert lap.run.state_hash() == frozen


def test_it_has_no_streaks_pearls_air_or_stages(lap):
    lap.hit(400, every_ticks=20)
    assert (lap.him.score, lap.him.air_share) == (4000, 1)
    assert (lap.state.round.clam, lap.state.round.stage) == (None, "dusk")
