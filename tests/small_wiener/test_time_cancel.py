"""The design's table of costs, and the reason to cancel a startup."""

import pytest

from game.small_wiener.content.actions import Ability, Action
from game.small_wiener.content.frame_data import Phase
from game.small_wiener.content.happenings import What
from tests.bots.trainee import CIRCLE, CROSS, DOWN, L1, LEFT, R1, R2, RIGHT, SQUARE, TRIANGLE
from tests.small_wiener.dojo import alone, facing, hits, running

MOMENTS = {
    "startup": (25, lambda: alone().tap(SQUARE).wait(4)),
    "hitbox": (50, lambda: alone().tap(SQUARE).until_phase(Phase.HITBOX)),
    "connect": (50, lambda: facing().tap(SQUARE).until_phase(Phase.CONNECT).thaw()),
    "recovery": (25, lambda: alone().tap(SQUARE).until_phase(Phase.RECOVERY)),
    "roll": (25, lambda: facing(gap=200).hold(R1).tap(RIGHT, CROSS)),
    "backflip": (25, lambda: facing().hold(R1).tap(LEFT, CROSS)),
    "slide": (25, lambda: running(alone()).tap(DOWN)),
    "dash": (25, lambda: alone(abilities=[Ability.THRUST_BOOTS]).tap(CROSS).tap(CIRCLE)),
    "bark": (25, lambda: alone().tap(TRIANGLE)),
    "parry": (25, lambda: alone().tap(R2)),
    "parry-miss": (25, lambda: alone().tap(R2).wait(14)),
    "blockstun": (25, lambda: facing("shield").tap(SQUARE).until_heard(What.SHIELDED).thaw()),
    "hurt": (100, lambda: facing("swing").until_heard(What.HURT).thaw()),
    "tumble": (100, lambda: facing("heavy", gap=200).until_heard(What.HURT).thaw()),
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_each_moment_has_its_cost_and_no_extra_effect(moment):
    cost, reach = MOMENTS[moment]
    bot, twin = reach(), reach()
    assert (bot.art.phase or bot.art.action) == moment
    bot.art.meter = 100
    bot.tap(L1)
    assert (bot.art.action, bot.art.meter) == (Action.FREE, 100 - cost)

    def all_else(state):
        return state.art.hp, state.hit_stop_ticks, [(e.body, e.age_ticks) for e in state.enemies]

    assert all_else(bot.state) == all_else(twin.wait().state)


@pytest.mark.parametrize("moment", MOMENTS)
def test_without_the_meter_nothing_happens(moment):
    cost, reach = MOMENTS[moment]
    bot, twin = reach(), reach()
    bot.art.meter = twin.art.meter = cost - 1
    assert bot.tap(L1).wait(30).run.state_hash() == twin.wait(31).run.state_hash()


def test_with_nothing_to_cancel_it_costs_nothing():
    assert running(alone(meter=100)).tap(L1).wait(10).tap(SQUARE).wait(30).art.meter == 100


def test_pressed_in_hit_stop_it_is_priced_as_connect():
    bot = facing(meter=60).tap(SQUARE).until_heard(What.HIT).tap(L1).thaw().wait()
    assert (bot.art.action, bot.art.meter) == (Action.FREE, 14)


def test_a_duellist_counters_an_honest_swing():
    bot = facing("counter").tap(SQUARE).until_heard(What.CAUGHT).until_heard(What.HURT)
    assert hits(bot) == []


@pytest.mark.parametrize("ticks_after_square", range(-1, 7))
def test_a_cancelled_startup_is_a_feint_that_leaves_it_open(ticks_after_square):
    bot = facing("counter", meter=25)
    for tick in range(-1, 8):
        bot.tap(*[SQUARE] * (tick == 0), *[L1] * (tick == ticks_after_square))
    assert bot.heard(What.BAITED)
    bot.wait(12).tap(SQUARE).until_heard(What.HIT)
    assert (bot.art.hp, len(bot.heard(What.PUNISHED))) == (100, 1)


def test_a_free_cancel_fools_nobody():
    bot = facing("counter").tap(SQUARE).wait(2).tap(CROSS).wait(30)
    assert not bot.heard(What.TELEGRAPHED)
