"""Presses as people make them: a tick apart, a little late, or with a thumb left behind."""

import pytest

from game.small_wiener.content.actions import Ability, Action
from game.small_wiener.content.happenings import What
from game.small_wiener.content.room import TILE, Mark
from tests.bots.trainee import CIRCLE, CROSS, DOWN, L1, LEFT, R1, RIGHT, SQUARE, UP
from tests.small_wiener.dojo import alone, facing, hits, swings

LADDER = "\n".join(["......"] * 3 + ["..H###"] * 5 + [".AH###"])
PLATFORM = "...... ...... ...... ...... ...... ..A... ====== ...... ...... ......"
WALL = "\n".join([".........."] * 6 + ["A........."])
LOW_STEP = "\n".join(["." * 16] * 7 + ["..A..##........."] + [".....##........."])


def in_the_hit_stop_of_a_nip():
    return facing().tap(SQUARE).until_heard(What.HIT)


def up_a_ladder():
    return alone(LADDER).hold(RIGHT, UP).wait(30).release().wait()


@pytest.mark.parametrize(("aim", "aimed"), [(UP, "launcher"), (DOWN, "low")])
@pytest.mark.parametrize("ticks_late", [1, 3, 4])
def test_an_aim_may_follow_square_by_three_ticks(aim, aimed, ticks_late):
    bot = alone().tap(SQUARE).wait(ticks_late - 1).hold(aim).wait(60)
    assert swings(bot) == [aimed if ticks_late <= 3 else "slash-1"]


@pytest.mark.parametrize(("ticks_late", "way"), [(3, -1), (4, 1)])
def test_so_may_a_turn(ticks_late, way):
    bot = alone().tap(SQUARE).wait(ticks_late - 1).hold(LEFT).until_heard(What.SWUNG)
    assert bot.body.facing == way


def test_a_gatlings_aim_may_follow_too_and_keeps_the_chain():
    bot = in_the_hit_stop_of_a_nip().thaw().tap(SQUARE).wait().tap(UP).until_free()
    assert (hits(bot), bot.art.chain) == (["slash-1", "launcher"], ("slash-1", "launcher"))


def test_a_buffered_attack_is_not_aimed_by_a_thumb_on_its_way_to_the_next():
    bot = alone().tap(SQUARE).wait(15).tap(SQUARE).wait(3).hold(UP).wait(40)
    assert swings(bot) == ["slash-1", "slash-1"]


def test_a_gatling_comes_out_though_the_last_aim_is_still_held():
    bot = facing().hold(DOWN).tap(SQUARE).until_heard(What.HIT).tap(SQUARE).release().until_free()
    assert hits(bot) == ["low", "slash-2"]


def test_only_a_cross_that_follows_square_takes_a_gatling_back():
    early = in_the_hit_stop_of_a_nip().tap(CROSS).tap(SQUARE).wait(20)
    assert (hits(early), early.heard(What.JUMPED)) == (["slash-1", "slash-2"], [])
    assert in_the_hit_stop_of_a_nip().tap(SQUARE).tap(CROSS).wait(8).heard(What.JUMPED)


def test_a_buffered_cross_keeps_the_direction_that_it_was_pressed_with():
    bot = facing(gap=200).hold(R1).tap(SQUARE).wait(17).tap(LEFT, CROSS).wait(4)
    assert bot.art.action is Action.BACKFLIP
    assert alone(PLATFORM).tap(SQUARE).wait(17).tap(DOWN, CROSS).wait(4).heard(What.DROPPED)


def test_locked_on_down_alone_only_crouches_on_a_platform():
    bot = facing().hold(R1)
    bot.body.x, bot.body.y = 12.5 * TILE, 14 * TILE
    bot.dummy.body.x = bot.body.x + 200
    assert not bot.hold(DOWN).wait(40).heard(What.DROPPED)
    assert bot.tap(CROSS).heard(What.DROPPED)


def test_a_step_a_jump_and_a_steer_are_no_dash():
    bot = alone(abilities=Ability).hold(RIGHT).wait(3).release().wait(4).hold(CROSS).wait()
    assert not bot.hold(RIGHT).wait(20).heard(What.DASHED)


def test_magnetic_boots_leave_alone_a_dash_that_clears_the_ledge():
    def reach(*boots):
        bot = alone(LOW_STEP, (Ability.THRUST_BOOTS, *boots)).until_landed()
        return bot.hold(CROSS).wait(14).tap(CIRCLE).wait(7).body.x

    assert reach(Ability.MAGNETIC_BOOTS) == reach() > 5 * TILE


@pytest.mark.parametrize(("held", "jump"), [((), What.JUMPED), ((LEFT,), What.WALL_JUMPED)])
def test_a_wall_takes_a_jump_from_the_floor_only_if_he_leans_on_it(held, jump):
    bot = alone(WALL).hold(LEFT).wait(5).release()
    floor_y = bot.body.y
    bot.tap(CROSS).hold(*held).until(lambda: bot.body.vy > 0 and floor_y - bot.body.y < 8)
    bot.events.clear()
    assert bot.tap(CROSS).wait(5).heard(jump)


def test_up_just_before_square_launches_at_a_door_or_a_ladder():
    at_the_door = facing()
    at_the_door.go_to(at_the_door.state.room.spots(Mark.DOOR)[0].x)
    for bot in (at_the_door, alone(LADDER).go_to(2.5 * TILE)):
        assert swings(bot.hold(UP).wait(2).tap(SQUARE).wait(15)) == ["launcher"]


def test_a_brush_of_left_keeps_him_on_a_ladder_and_holding_it_steps_off():
    assert up_a_ladder().hold(LEFT).wait(4).release().wait(20).art.action is Action.CLIMB
    assert up_a_ladder().hold(LEFT).wait(10).art.action is Action.FREE


def test_down_and_cross_drops_from_a_ladder():
    bot = up_a_ladder().tap(DOWN, CROSS).wait(2)
    assert (bot.art.action, bot.body.vy > 0) == (Action.FREE, True)


def test_an_l1_that_just_misses_one_attack_does_not_cancel_the_next():
    bot = alone(meter=50).tap(SQUARE).wait(17).tap(SQUARE).wait(2).tap(L1).wait(30)
    assert (swings(bot), bot.art.meter) == (["slash-1", "slash-1"], 50)


def test_l1_may_come_two_ticks_before_square_for_a_feint():
    assert facing("counter", meter=25).tap(L1).wait().tap(SQUARE).wait(9).heard(What.BAITED)


def test_cross_held_through_a_launcher_jumps_as_soon_as_he_is_free():
    def launching():
        return facing().tap(UP, SQUARE).until_heard(What.HIT).thaw()

    assert launching().hold(CROSS).wait(26).heard(What.JUMPED)
    assert not launching().tap(CROSS).wait(60).heard(What.JUMPED)


def test_forward_and_square_too_far_apart_for_a_parry_are_told_by_how_much():
    bot = facing("swing").until_struck_in(8).tap(RIGHT).wait(4).tap(SQUARE).wait(12)
    assert [event.amount for event in bot.heard(What.PRESSED_APART)] == [5]
    assert not facing("swing").until_heard(What.HURT).heard(What.PRESSED_APART)
