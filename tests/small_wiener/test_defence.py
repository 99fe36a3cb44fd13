"""Parries, counterattacks, hitstun and knockdowns."""

import pytest

from game.small_wiener.content.actions import Action
from game.small_wiener.content.dummies import DUMMIES, DUMMY_MOVES
from game.small_wiener.content.happenings import What
from game.small_wiener.rules.setup import Setup
from tests.bots.trainee import CIRCLE, CROSS, L1, LEFT, R1, R2, RIGHT, SQUARE, TRIANGLE
from tests.small_wiener.dojo import alone, facing, hits, swings


def threatened(**setup):
    return facing("swing", gap=100, **setup).until_struck_in(20)


def parrying(ticks_early, meter=0):
    bot = facing("swing", gap=100, meter=meter).until_struck_in(ticks_early).tap(RIGHT, SQUARE)
    return bot.until(lambda: bot.state.hit_stop_ticks)


@pytest.mark.parametrize("order", [(RIGHT, SQUARE), (SQUARE, RIGHT)])
@pytest.mark.parametrize(
    ("apart", "move"), [(1, "parry"), (2, "parry"), (3, "parry"), (4, "slash-1")]
)
def test_forward_and_square_up_to_three_ticks_apart_parry(order, apart, move):
    first, second = order
    assert threatened().hold(first).wait(apart).hold(second).wait().move == move


def test_on_the_same_tick_they_parry_and_no_attack_follows():
    bot = threatened().tap(RIGHT, SQUARE)
    assert bot.move == "parry"
    assert swings(bot.wait(90)) == []


def test_an_attack_never_waits_to_find_out():
    assert threatened().tap(SQUARE).move == "slash-1"


def test_holding_forward_just_attacks():
    assert threatened().hold(RIGHT).wait(6).tap(SQUARE).wait(3).move == "slash-1"


def test_pressing_away_from_the_threat_just_attacks():
    assert threatened().tap(LEFT, SQUARE).wait(3).move == "slash-1"


def test_he_turns_to_parry_what_is_behind_him():
    bot = threatened().tap(LEFT).wait(4).tap(SQUARE).tap(RIGHT)
    assert (bot.move, bot.body.facing) == ("parry", 1)


@pytest.mark.parametrize(
    "bot", [alone, facing, lambda: facing("light").until_heard(What.TELEGRAPHED)]
)
def test_with_no_threat_near_it_is_an_attack(bot):
    assert bot().tap(RIGHT, SQUARE).wait(3).move == "slash-1"


def test_it_can_have_its_own_button():
    assert alone().tap(R2).move == "parry"
    assert threatened(circle_parries=True).tap(CIRCLE).move == "parry"
    assert threatened().tap(CIRCLE).move == "free"


@pytest.mark.parametrize("ticks_early", range(14))
def test_the_window_is_twelve_ticks_and_the_first_four_are_perfect(ticks_early):
    bot = parrying(ticks_early)
    meter = 50 if ticks_early < 4 else 10 if ticks_early < 12 else 0
    assert (bot.art.meter, bot.art.hp == 100) == (meter, ticks_early < 12)


@pytest.mark.parametrize(("ticks_early", "told"), [(47, [36]), (48, [])])
def test_a_parry_long_before_the_blow_is_still_called_early(ticks_early, told):
    bot = facing("swing")
    ticks_to_blow = bot.ticks_until(lambda: bot.heard(What.HURT))
    bot = facing("swing").wait(ticks_to_blow - ticks_early - 1).tap(R2).until_heard(What.HURT)
    assert [event.amount for event in bot.heard(What.PARRIED_EARLY)] == told


def test_it_says_by_how_much_he_was_out():
    assert parrying(5).heard(What.PARRIED)[0].amount == 2
    assert parrying(13).heard(What.PARRIED_EARLY)[0].amount == 2
    late = facing("swing").until_heard(What.HURT).wait().tap(RIGHT, SQUARE).thaw().wait()
    assert [event.amount for event in late.heard(What.PARRIED_LATE)] == [2]


@pytest.mark.parametrize("buttons", [(R2,), (RIGHT, SQUARE)])
@pytest.mark.parametrize("ticks_between_presses", [4, 7, 10, 15, 20])
def test_mashing_parries_nothing(buttons, ticks_between_presses):
    bot = facing("swing", gap=100).until_heard(What.TELEGRAPHED)
    while not bot.heard(What.STRUCK) and not bot.heard(What.HIT):
        bot.tap(*buttons).wait(ticks_between_presses - 1)
    assert bot.heard(What.PARRY_LOCKED_OUT)
    assert not bot.wait(4).heard(What.PARRIED)


def test_the_lockout_ends_once_the_mashing_does():
    bot = alone()
    for _ in range(30):
        bot.tap(R2).wait(9)
    assert len(bot.heard(What.RAISED_PARRY)) == 1
    assert bot.wait(15).tap(R2).move == "parry"


def until_the_swing_with_a_thrust(bot):
    return bot.until(lambda: bot.dummy.phase and bot.dummy.move.then)


def test_a_parry_that_catches_something_has_no_lockout():
    bot = until_the_swing_with_a_thrust(facing("attack"))
    for _ in range(2):
        bot.until_struck_in(6).tap(RIGHT, SQUARE).until_heard(What.PARRIED)
    assert len(bot.heard(What.PARRIED)) == 2


def test_square_after_a_parry_spends_half_the_meter_on_the_counterattack():
    bot = parrying(0).tap(SQUARE).thaw().wait()
    assert (bot.move, bot.art.meter) == ("counterattack", 0)
    assert hits(bot.until_free()) == ["counterattack"]


def test_without_the_meter_or_too_late_it_is_an_ordinary_attack():
    assert parrying(6, meter=39).thaw().tap(SQUARE).move == "slash-1"
    assert parrying(6, meter=40).thaw().tap(SQUARE).move == "counterattack"
    assert parrying(0).thaw().wait(30).tap(SQUARE).move == "slash-1"


def test_a_second_parry_that_begins_with_square_is_not_charged_as_a_counterattack():
    bot = until_the_swing_with_a_thrust(facing("attack", meter=50))
    bot.until_struck_in(6).tap(R2).until_heard(What.PARRIED)
    bot.until_struck_in(8).tap(SQUARE)
    assert bot.move == "counterattack"
    assert (bot.wait().tap(RIGHT).move, bot.art.meter) == ("parry", 60)


def test_hits_give_a_little_meter():
    assert facing().tap(SQUARE).until_free().art.meter == 4


@pytest.mark.parametrize("buttons", [(CROSS,), (SQUARE,), (TRIANGLE,), (R1, LEFT, CROSS), (LEFT,)])
def test_hitstun_allows_nothing_else(buttons):
    bot = facing("swing").until_heard(What.HURT).thaw().wait(4)
    assert bot.tap(*buttons).wait(8).art.action is Action.HURT


def test_hitstun_allows_a_parry_of_the_next_blow():
    bot = until_the_swing_with_a_thrust(facing("attack")).until_heard(What.HURT).until_struck_in(2)
    assert bot.art.action is Action.HURT
    assert bot.tap(RIGHT, SQUARE).wait(6).heard(What.PARRIED)


def test_a_parry_just_too_late_does_not_lock_out_the_one_in_hitstun():
    bot = until_the_swing_with_a_thrust(facing("attack")).until_heard(What.HURT).tap(RIGHT, SQUARE)
    assert bot.until_struck_in(2).tap(RIGHT, SQUARE).wait(6).heard(What.PARRIED_PERFECTLY)


def test_a_parry_that_catches_nothing_neither_shortens_hitstun_nor_cheapens_its_cancel():
    def hurt(meter=0):
        return facing("swing", meter=meter).until_heard(What.HURT).thaw()

    def ticks_to_be_free(bot):
        return bot.ticks_until(lambda: bot.art.action is Action.FREE)

    assert hurt().tap(R2).move == "parry"
    assert ticks_to_be_free(hurt().tap(R2)) == ticks_to_be_free(hurt().wait())
    assert hurt(meter=99).tap(R2).tap(L1).move == "parry"
    assert hurt(meter=100).tap(R2).tap(L1).art.meter == 0


def test_a_hit_as_a_missed_parry_ends_does_a_quarter_more():
    assert parrying(16).art.hp == 80


def test_no_blow_interrupts_the_counterattack():
    bot = until_the_swing_with_a_thrust(facing("attack", meter=50))
    bot.until_struck_in(6).tap(R2).until_heard(What.PARRIED)
    hp = bot.until_struck_in(3).art.hp
    assert hits(bot.tap(SQUARE).wait(12))[-1:] == ["counterattack"]
    assert (bot.heard(What.STRUCK)[-1].name, bot.art.hp) == ("thrust", hp)


def test_health_returns_after_three_quiet_seconds():
    bot = facing("swing").until_heard(What.HURT).until_free().tap(setup=Setup("stand"))
    assert bot.wait(170).art.hp == 84
    assert bot.wait(30).art.hp == 100


def knocked_down():
    return facing("heavy", gap=200).until_heard(What.KNOCKED_DOWN)


@pytest.mark.parametrize("button", [CROSS, SQUARE])
def test_cross_or_square_recovers_from_a_knockdown(button):
    lying, bot = knocked_down(), knocked_down().tap(button)
    assert bot.art.action is Action.RECOVER
    up_after = bot.ticks_until(lambda: bot.art.action is Action.FREE)
    assert up_after < lying.ticks_until(lambda: lying.art.action is Action.FREE) - 45
    assert swings(bot.wait(10)) == []


def test_he_can_recover_before_he_lands():
    bot = facing("heavy", gap=200).until_heard(What.HURT).thaw().wait(12).tap(CROSS).until_landed()
    assert bot.heard(What.RECOVERED)
    assert not bot.heard(What.KNOCKED_DOWN)


def test_in_training_he_gets_up_with_full_health_after_losing_it_all():
    bot = facing("attack")
    bot.until(lambda: bot.art.hp == 0)
    assert bot.art.action is Action.TUMBLE
    assert bot.until_free().art.hp == 100


def test_every_attack_is_telegraphed_for_at_least_24_ticks():
    assert all(move.timing.startup >= 24 for move in DUMMY_MOVES if move.blow or move.shot)
    used = [move for kind in DUMMIES.values() for move in (*kind.pattern, kind.answer) if move]
    assert {move.name for move in used} <= {move.name for move in DUMMY_MOVES}
