from itertools import pairwise

import pytest

from game.engine.replay import Outcome
from game.man_over_board.content import tuning
from game.man_over_board.content.choices import Speed
from game.man_over_board.content.stages import Stage
from game.man_over_board.rules import events
from game.man_over_board.rules.setup import Setup
from tests.bots.typist import Typist, play
from tests.man_over_board.swimming import Lap


@pytest.fixture
def lap():
    return Lap()


def rising(values):
    return all(before < after for before, after in pairwise(values))


def type_until(lap, holds):
    happened = []
    while not holds():
        assert not lap.him.has_lost
        happened += lap.hit(every_ticks=6)
    return happened


class TestInertia:
    def test_sinking_speeds_up(self, lap):
        depths = [lap.wait(20) or lap.him.depth for _ in range(10)]
        assert rising([after - before for before, after in pairwise(depths)])

    def test_a_stroke_starts_the_fall_afresh(self, lap):
        lap.wait(170)
        before = lap.him.depth
        lap.tick()
        plunging = lap.him.depth - before
        lap.hit(every_ticks=45)
        before = lap.him.depth
        lap.tick()
        assert 0 < lap.him.depth - before < plunging / 1.5

    def test_each_quick_letter_lifts_him_further_than_the_last(self, lap):
        lifts = []
        lap.wait(300)
        for _ in range(6):
            unspent = lap.him.lift
            lap.hit()
            lifts.append(lap.him.lift / (1 - tuning.LIFT_SHARE_PER_TICK) - unspent)
            lap.wait(5)
        assert rising(lifts)
        assert lifts[-1] > 1.25 * lifts[0]

    @pytest.mark.parametrize("speed", [Speed.BRISK, Speed.FIERCE])
    @pytest.mark.parametrize(("share", "sinks"), [(0.85, True), (1.15, False)])
    def test_the_seas_pace_is_the_speed_that_holds_him_level(self, speed, share, sinks):
        lap = Lap(speed=speed)
        type_until(lap, lambda: lap.state.ticks > 900)
        lap.wait_until(lambda: lap.him.depth_share > 0.4)

        def type_evenly(keys):
            for _ in range(keys):
                gap = tuning.TICKS_PER_KEY_AT_1_WPM / (share * lap.him.pace)
                lap.hit(every_ticks=round(gap))
            return lap.him.depth

        settled = type_evenly(6)
        assert (type_evenly(8) > settled) is sinks


class TestAir:
    def test_it_drains_steadily_under_water_and_refills_twice_as_fast(self, lap):
        lap.wait_until(lambda: not lap.him.head_above_water)
        before = lap.him.air_ticks
        lap.wait(200)
        assert lap.him.air_ticks == before - 200
        type_until(lap, lambda: lap.him.head_above_water)
        before = lap.him.air_ticks
        lap.hit(10, every_ticks=5)
        assert lap.him.air_ticks == before + 2 * 50

    def test_the_floor_is_harmless(self, lap):
        lap.wait_until(lambda: lap.him.on_floor)
        lap.wait(120)
        type_until(lap, lambda: lap.him.air_share == 1)
        assert lap.run.outcome is Outcome.UNFINISHED

    def test_with_none_left_he_drowns_takes_no_more_keys_and_sinks_to_the_sand(self, lap):
        assert events.Lost() in lap.wait_until(lambda: lap.him.air_ticks == 0)
        assert (lap.hit(5), lap.him.hits, lap.run.outcome) == ([], 0, Outcome.UNFINISHED)
        lap.wait(tuning.DEMISE_TICKS)
        assert (lap.run.outcome, lap.him.depth_share) == (Outcome.LOST, 1)

    @pytest.mark.parametrize("typing_seconds", [0, 5, 100])
    def test_whoever_stops_typing_is_done_within_30_seconds(self, lap, typing_seconds):
        type_until(lap, lambda: lap.state.ticks >= 60 * typing_seconds)
        lap.wait(30 * 60)
        assert lap.state.is_over


class TestDifficulty:
    @pytest.mark.parametrize("speed", Speed)
    def test_the_pace_rises_every_second_and_the_tide_doubles_on_time(self, speed):
        lap, paces = Lap(speed=speed), []
        first, doubling_seconds = tuning.TIDES[speed]
        for _ in range(doubling_seconds):
            lap.hit(12, every_ticks=5)
            paces.append(lap.him.pace)
        assert rising(paces)
        assert lap.him.tide_pace == pytest.approx(2 * first, rel=0.01)

    @pytest.mark.parametrize(("every_ticks", "pace"), [(48, 7), (6, 81)])
    def test_the_sea_comes_to_meet_a_quick_typist_and_not_a_slow_one(self, lap, every_ticks, pace):
        lap.hit(30 * 60 // every_ticks, every_ticks)
        assert lap.him.pace == pytest.approx(pace, abs=1)

    def test_from_nightfall_swells_push_even_a_perfect_typist_under(self, lap):
        at_dusk = type_until(lap, lambda: lap.state.round.stage is Stage.NIGHT)
        assert events.SwellRose() not in at_dusk
        type_until(lap, lambda: lap.him.waves)
        assert lap.him.head_above_water
        assert events.Swamped() in type_until(lap, lambda: not lap.him.head_above_water)

    @pytest.mark.parametrize("words_per_minute", [15, 120])
    def test_slow_and_quick_typists_both_reach_the_storm(self, words_per_minute):
        assert play(Setup(), 1, Typist(words_per_minute, 1)).state.round.stage is Stage.STORM

    def test_the_stages_come_in_order_and_once(self, lap):
        happened = type_until(lap, lambda: lap.state.ticks > 140 * 60)
        stages = [event.stage for event in happened if isinstance(event, events.NewStage)]
        assert stages == [Stage.NIGHT, Stage.STORM]


class TestStreaks:
    def test_each_three_clean_words_raise_the_multiplier_up_to_five(self, lap):
        worth = []
        for _ in range(7):
            before = lap.him.score
            lap.hit()
            worth.append(lap.him.score - before)
            lap.finish_words(3)
        assert worth == [10, 20, 30, 40, 50, 50, 50]

    def test_a_miss_ends_the_streak_and_spoils_its_word(self, lap):
        lap.finish_words(4)
        lap.hit(2)
        assert events.StreakBroke() in lap.tick("#")
        lap.finish_words(3)
        assert (lap.him.streak, lap.him.best_streak) == (2, 4)


class TestPearls:
    @pytest.fixture
    def tempted(self, lap):
        type_until(lap, lambda: lap.state.round.clam.pearl_points)
        return lap

    def test_one_who_types_on_never_gets_it(self, tempted):
        clam = tempted.state.round.clam
        assert events.ClamShut() in type_until(tempted, lambda: not clam.pearl_points)
        assert tempted.him.pearl_ticks == []

    def test_it_counts_when_he_has_dived_and_come_up_times_the_multiplier(self, tempted):
        worth, score = tempted.state.round.clam.pearl_points, tempted.him.score
        assert events.TookPearl() in tempted.wait_until(lambda: tempted.him.on_floor)
        assert tempted.him.score == score
        happened = type_until(tempted, lambda: tempted.him.pearls_landed)
        assert events.LandedPearl(worth * (1 + tempted.him.streak // 3)) in happened

    def test_the_clam_waits_for_a_dive_that_was_begun_late(self, tempted):
        clam = tempted.state.round.clam
        type_until(tempted, lambda: clam.ticks_left < 60)
        assert events.TookPearl() in tempted.wait_until(lambda: tempted.him.on_floor)

    def test_one_who_drowns_with_it_gets_nothing(self, tempted):
        score = tempted.him.score
        tempted.wait_until(lambda: tempted.state.is_over)
        assert (len(tempted.him.pearl_ticks), tempted.him.score) == (1, score)

    def test_the_clam_stays_shut_for_one_who_lies_beside_it(self, lap):
        assert events.ClamOpened() not in lap.wait_until(lambda: lap.state.is_over)

    @pytest.mark.parametrize("words_per_minute", [15, 50, 120])
    def test_diving_pays_at_any_speed(self, words_per_minute):
        def total(*, dives):
            runs = (play(Setup(), n, Typist(words_per_minute, n, dives=dives)) for n in range(3))
            return sum(run.state.round.swimmers[0].score for run in runs)

        assert total(dives=True) > total(dives=False)
