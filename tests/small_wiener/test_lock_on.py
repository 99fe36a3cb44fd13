"""The design's table of controls while locked on."""

import pytest

from game.small_wiener.content.actions import Action, Gait
from game.small_wiener.content.happenings import What
from game.small_wiener.content.movement import RUN_SPEED
from tests.bots.trainee import CROSS, DOWN, LEFT, R1, RIGHT
from tests.small_wiener.dojo import alone, facing, running


def locked(dummy="stand", gap=70):
    return facing(dummy, gap).hold(R1).wait()


def test_r1_locks_on_while_it_is_held():
    bot = locked()
    assert bot.art.target is bot.dummy
    assert bot.release().wait().art.target is None


def test_r1_can_toggle_instead():
    bot = facing(lock_toggles=True).tap(R1).wait(60)
    assert bot.art.target is bot.dummy
    assert bot.tap(R1).art.target is None


def test_with_no_enemy_near_there_is_nothing_to_lock_on_to():
    assert running(alone().hold(R1)).art.gait is Gait.RUN
    bot = locked().tap(LEFT).wait().hold(LEFT).wait(120)
    assert (bot.art.target, len(bot.heard(What.LOCKED_OFF))) == (None, 1)


@pytest.mark.parametrize(("button", "way"), [(LEFT, -1), (RIGHT, 1)])
def test_left_and_right_walk_and_keep_him_facing_it(button, way):
    bot = locked(gap=200).hold(button).wait(10)
    assert (bot.art.gait, bot.body.vx, bot.body.facing) == (Gait.WALK, way * RUN_SPEED / 2, 1)


@pytest.mark.parametrize(("ticks_apart", "gait"), [(8, Gait.RUN), (30, Gait.WALK)])
def test_a_double_tap_runs_until_it_is_let_go(ticks_apart, gait):
    bot = locked(gap=400).tap(RIGHT).wait(ticks_apart).hold(RIGHT).wait(10)
    assert bot.art.gait is gait
    assert bot.release(RIGHT).wait(20).hold(RIGHT).wait(10).art.gait is Gait.WALK


def test_down_crouches_even_at_a_run():
    bot = locked(gap=300).tap(RIGHT).wait(4).hold(RIGHT).wait(10).hold(DOWN).wait(2)
    assert (bot.art.action, bot.art.gait) == (Action.FREE, Gait.CRAWL)


def test_forward_and_cross_rolls_through_and_turns_him_round():
    bot = locked().hold(RIGHT).tap(CROSS).release(RIGHT)
    assert bot.art.action is Action.ROLL
    bot.until_free()
    assert (bot.body.x > bot.dummy.body.x, bot.body.facing) == (True, -1)


def test_back_and_cross_backflips_away():
    bot = locked().hold(LEFT).tap(CROSS).release(LEFT)
    assert bot.art.action is Action.BACKFLIP
    assert (bot.until_free().gap > 170, bot.body.facing) == (True, 1)


def test_cross_alone_jumps():
    assert locked().tap(CROSS).heard(What.JUMPED)


def test_forward_and_cross_without_the_lock_is_only_a_jump():
    assert facing().hold(RIGHT).tap(CROSS).heard(What.JUMPED)


@pytest.mark.parametrize("way", [LEFT, RIGHT])
def test_either_dodge_avoids_a_blow(way):
    bot = locked("swing").until_struck_in(4).hold(way).tap(CROSS).release(way).wait(30)
    assert bot.heard(What.STRUCK)
    assert bot.art.hp == 100


@pytest.mark.parametrize(("way", "safe_ticks"), [(RIGHT, 17), (LEFT, 14)])
def test_a_dodge_is_safe_only_as_it_begins(way, safe_ticks):
    def hp_if_struck_at(age_ticks):
        bot = locked("swing").until_struck_in(age_ticks).tap(way, CROSS).wait(age_ticks - 1)
        bot.body.x = bot.dummy.body.x - 70
        return bot.wait().art.hp

    assert hp_if_struck_at(safe_ticks - 1) == 100 > hp_if_struck_at(safe_ticks)
