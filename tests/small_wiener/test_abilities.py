"""The design's table of abilities: each with it, and without."""

import pytest

from game.small_wiener.content.actions import Ability, Action
from game.small_wiener.content.happenings import What
from game.small_wiener.content.room import TILE, Mark
from game.small_wiener.rules.setup import Setup
from tests.bots.trainee import (
    CIRCLE,
    CROSS,
    DOWN,
    LEFT,
    R2,
    RIGHT,
    SQUARE,
    TRIANGLE,
    UP,
    Trainee,
)
from tests.small_wiener.dojo import FLAT, alone, facing, highest_point

HIGH_LEDGE = "\n".join(["." * 14] * 5 + [".....#########"] * 4 + ["..A..#########"])
ANCHORED = "\n".join(
    ["." * 20] * 6 + [".......o" + "." * 12] + ["." * 20] * 4 + ["...A" + "." * 16]
)


def aloft(*abilities, plan=FLAT):
    return alone(plan, abilities).hold(CROSS).wait(20)


@pytest.mark.parametrize("buttons", [(R2,), (RIGHT, SQUARE)])
@pytest.mark.parametrize("abilities", [(), (Ability.AIR_PARRY,)])
def test_air_parry_allows_parrying_in_the_air(buttons, abilities):
    bot = facing("swing", gap=110, abilities=abilities).until_struck_in(5).tap(CROSS).wait(2)
    assert bool(bot.tap(*buttons).wait(6).heard(What.PARRIED)) == bool(abilities)


@pytest.mark.parametrize(
    "ask", [lambda bot: bot.tap(CIRCLE), lambda bot: bot.tap(RIGHT).wait(4).tap(RIGHT)]
)
def test_thrust_boots_dash_by_circle_or_a_double_tap(ask):
    assert ask(aloft()).art.action is Action.FREE
    bot = ask(aloft(Ability.THRUST_BOOTS))
    y = bot.body.y
    for _ in range(9):
        assert (bot.art.action, bot.body.vx * 60 / TILE, bot.body.y) == (Action.DASH, 24, y)
        bot.wait()
    assert bot.art.action is Action.FREE


def test_there_is_one_dash_to_a_jump_and_none_on_the_ground():
    bot = aloft(Ability.THRUST_BOOTS).tap(LEFT, CIRCLE).until_free().tap(CIRCLE).until_landed()
    bot.release().wait(10).tap(CIRCLE).wait(10).tap(RIGHT).wait().tap(RIGHT).tap(CROSS).wait(3)
    assert [event.way for event in bot.heard(What.DASHED)] == [-1]
    assert bot.tap(CIRCLE).art.action is Action.DASH


def test_magnetic_boots_slam_a_down_slash_to_the_ground():
    assert aloft().tap(DOWN, SQUARE).move == "air-down"
    bot = aloft(Ability.MAGNETIC_BOOTS).hold(RIGHT).tap(DOWN, SQUARE)
    x = bot.body.x
    assert bot.ticks_until(lambda: bot.body.is_grounded) <= 13
    assert (bot.body.x, bot.art.phase, len(bot.heard(What.SLAMMED))) == (x, "hitbox", 1)


@pytest.mark.parametrize("boots", [(), (Ability.MAGNETIC_BOOTS,)])
def test_magnetic_boots_snap_a_dash_to_a_near_ledge(boots):
    bot = (
        aloft(Ability.THRUST_BOOTS, *boots, plan=HIGH_LEDGE).tap(CIRCLE).until_free().until_landed()
    )
    assert bot.body.y == (5 if boots else 10) * TILE


def test_the_hook_pulls_him_to_an_anchor_and_throws_him_on():
    assert alone(ANCHORED).tap(TRIANGLE).art.action is Action.BARK
    bot = alone(ANCHORED, [Ability.GRAPPLING_HOOK]).tap(TRIANGLE).until_free()
    assert (bot.body.x, bot.body.middle_y) == pytest.approx((7.5 * TILE, 6.5 * TILE), abs=24)
    assert highest_point(bot) > 2
    assert bot.body.x > 9 * TILE


@pytest.mark.parametrize(
    "plan",
    [
        ANCHORED.replace("o...", "...o"),
        ANCHORED.replace("o" + "." * 12 + "\n" + "." * 8, "o" + "." * 12 + "\n" + "#" * 8),
    ],
)
def test_an_anchor_out_of_range_or_sight_gets_a_bark(plan):
    assert alone(plan, [Ability.GRAPPLING_HOOK]).tap(TRIANGLE).art.action is Action.BARK


def test_double_jump_jumps_once_more():
    bot = aloft(Ability.DOUBLE_JUMP).release().wait().hold(CROSS).wait(16).release().wait()
    assert 15 * TILE - bot.body.y > 5.5 * TILE
    assert len(bot.tap(CROSS).until_landed().heard(What.DOUBLE_JUMPED)) == 1


def test_a_press_just_before_landing_is_saved_for_the_ground():
    bot = aloft(Ability.DOUBLE_JUMP).release()
    bot.until(lambda: bot.body.y > 14 * TILE).tap(CROSS).wait(6)
    assert (len(bot.heard(What.JUMPED)), bot.heard(What.DOUBLE_JUMPED)) == (2, [])


def test_abilities_can_be_switched_in_the_middle_of_a_run():
    bot = aloft().tap(CIRCLE, setup=Setup(abilities=frozenset({Ability.THRUST_BOOTS})))
    assert bot.art.action is Action.DASH


def test_the_belfry_can_be_climbed_as_its_signs_say():
    bot = Trainee(Setup())

    def run_to(column):
        way = 1 if column * TILE > bot.body.x else -1
        return bot.hold(RIGHT if way > 0 else LEFT).until(
            lambda: (column * TILE - bot.body.x) * way < 0
        )

    def jump(ticks):
        return bot.release(CROSS).hold(CROSS).wait(ticks)

    bot.go_to(bot.state.room.spots(Mark.DOOR)[0].x).tap(UP).until_free()
    run_to(16), jump(45), jump(45)
    run_to(31).tap(DOWN), run_to(47.4).release().hold(UP).wait(70).release()
    run_to(55).release()
    for _ in range(2):
        bot.tap(DOWN, CROSS).until_landed()
    run_to(67), jump(20)
    for way in (LEFT, RIGHT, LEFT, RIGHT, LEFT):
        bot.release().hold(way), jump(26)
    assert bot.until_landed().body.y == 13 * TILE

    run_to(58.8), jump(30).tap(CIRCLE).until_landed()
    assert bot.body.y == 13 * TILE
    run_to(45.3).tap(TRIANGLE).until_free().wait(16).tap(TRIANGLE).until_free().until_landed()
    assert bot.body.y == 13 * TILE
    run_to(19), jump(20).tap(CIRCLE).until_free().until_landed()
    assert run_to(13).release().wait(6).tap(CIRCLE).heard(What.RANG_BELL)


def test_cross_lets_go_of_the_hook_early():
    bot = alone(ANCHORED, [Ability.GRAPPLING_HOOK]).tap(TRIANGLE).until_heard(What.HOOKED).wait()
    assert bot.art.action is Action.HOOK_FLY
    assert bot.tap(CROSS).art.action is Action.FREE


def _by_the_hook(bot):
    bot.tap(TRIANGLE).until_heard(What.HOOKED)


def _by_a_bounce(bot):
    bot.tap(DOWN, SQUARE).until_heard(What.BOUNCED)


def _by_an_air_parry(bot):
    bot.tap(R2).until_heard(What.PARRIED)


@pytest.mark.parametrize(
    ("make", "refresh"),
    [
        (lambda has: alone(ANCHORED, has).hold(CROSS).wait(4), _by_the_hook),
        (lambda has: facing(gap=190, abilities=has).hold(CROSS).wait(20), _by_a_bounce),
        (
            lambda has: facing("swing", 100, 0, has).until_struck_in(18).hold(CROSS).wait(6),
            _by_an_air_parry,
        ),
    ],
)
def test_the_dash_comes_back_without_a_landing(make, refresh):
    bot = make(set(Ability) - {Ability.MAGNETIC_BOOTS})
    refresh(bot.tap(CIRCLE).until_free())
    bot.until_free().tap(CIRCLE)
    assert (len(bot.heard(What.DASHED)), bot.heard(What.LANDED)) == (2, [])
