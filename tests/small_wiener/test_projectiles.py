"""Each line of the design on light and heavy projectiles."""

import pytest

from game.small_wiener.content.actions import Ability, Action
from game.small_wiener.content.enemy_moves import DART
from game.small_wiener.content.frame_data import Phase
from game.small_wiener.content.happenings import What
from game.small_wiener.rules.enemy import Shot
from tests.bots.trainee import CROSS, DOWN, LEFT, R1, R2, RIGHT, SQUARE
from tests.small_wiener.dojo import facing, hits


def under_fire(kind, ticks, abilities=()):
    return facing(kind, gap=360, abilities=abilities).until_shot_in(ticks)


def with_a_dart_in_his_back(bot):
    bot.state.shots.append(Shot(DART, bot.body.x - 14, bot.body.y - 26, DART.speed))
    return bot.wait()


@pytest.mark.parametrize("held", [(), (DOWN,), (R1, RIGHT)])
def test_a_light_shot_hurts_a_dog_who_stands_crouches_or_walks(held):
    assert under_fire("light", 12).hold(*held).wait(16).art.hp == 92


def test_a_light_shot_can_be_run_through():
    bot = under_fire("light", 20).hold(RIGHT).wait(24)
    assert (bot.art.hp, len(bot.heard(What.GRAZED))) == (100, 1)


def test_a_light_shot_can_be_slid_through():
    bot = under_fire("light", 30).hold(RIGHT).wait(8).tap(DOWN).release().until_heard(What.GRAZED)
    assert (bot.art.action, bot.wait(10).art.hp) == (Action.SLIDE, 100)


def test_a_light_shot_is_harmless_in_blockstun():
    bot = facing("shield").tap(SQUARE).until_heard(What.SHIELDED).thaw()
    assert with_a_dart_in_his_back(bot).wait(8).art.hp == 100
    assert bot.heard(What.GRAZED)


@pytest.mark.parametrize(
    ("phase", "hp"), [(Phase.STARTUP, 92), (Phase.HITBOX, 100), (Phase.RECOVERY, 90)]
)
def test_a_light_shot_is_harmless_in_the_hitbox_phase_alone(phase, hp):
    bot = facing(gap=300).tap(SQUARE).until_phase(phase)
    assert with_a_dart_in_his_back(bot).art.hp == hp


def test_a_light_shot_cannot_be_parried():
    bot = under_fire("light", 2).tap(R2).wait(6)
    assert (bot.art.hp, bot.heard(What.PARRIED)) == (92, [])


@pytest.mark.parametrize("aim", [(), (DOWN,)])
def test_a_light_shot_is_cut_down_by_an_attack(aim):
    bot = under_fire("light", 14).tap(SQUARE, *aim).wait(20)
    assert (bot.art.hp, len(bot.heard(What.CUT)), hits(bot)) == (100, 1, [])


def test_reflector_blade_sends_a_light_shot_back():
    bot = under_fire("light", 14, [Ability.REFLECTOR_BLADE]).tap(SQUARE).until_heard(What.HIT)
    assert (bot.art.hp, hits(bot)) == (100, ["dart"])


@pytest.mark.parametrize(
    "attempt",
    [
        lambda bot: bot.hold(RIGHT),
        lambda bot: bot.hold(RIGHT).wait(8).tap(DOWN),
        lambda bot: bot.hold(DOWN),
        lambda bot: bot.wait(14).tap(SQUARE),
        lambda bot: bot.wait(10).tap(R1, RIGHT, CROSS),
    ],
    ids=["run", "slide", "crouch", "cut", "roll"],
)
def test_a_heavy_shot_harms_him_unless_he_parries(attempt):
    bot = attempt(under_fire("heavy", 30, [Ability.REFLECTOR_BLADE])).wait(40)
    assert [event.name for event in bot.heard(What.HURT)] == ["ball"]


def test_a_heavy_shot_can_be_jumped():
    assert under_fire("heavy", 12).hold(CROSS).wait(60).art.hp == 100


def test_a_parry_stops_a_heavy_shot():
    bot = under_fire("heavy", 8).tap(RIGHT, SQUARE).until_heard(What.PARRIED)
    assert (bot.art.hp, bot.state.shots) == (100, [])


@pytest.mark.parametrize("ticks_early", range(4))
def test_a_perfect_parry_reflects_a_heavy_shot(ticks_early):
    bot = under_fire("heavy", ticks_early).tap(RIGHT, SQUARE).until_heard(What.HIT)
    assert (bot.art.hp, bot.art.meter, hits(bot)) == (100, 50, ["ball"])


def test_a_shot_that_misses_ends_at_a_wall():
    bot = under_fire("heavy", 12).hold(CROSS).wait(50).hold(LEFT).until_heard(What.SHOT_BURST)
    assert bot.heard(What.SHOT_BURST)[0].at[0] <= 64


@pytest.mark.parametrize("gap", [50, 80])
def test_forward_and_square_parries_a_heavy_shot_at_point_blank(gap):
    bot = facing("heavy", gap=gap).until_struck_in(6).tap(RIGHT, SQUARE).wait(12)
    assert (len(bot.heard(What.PARRIED)), bot.art.hp) == (1, 100)


def test_a_parry_just_after_a_heavy_shot_is_called_late():
    bot = facing("heavy", gap=200).until_heard(What.HURT).wait().tap(RIGHT, SQUARE).thaw().wait()
    assert [event.amount for event in bot.heard(What.PARRIED_LATE)] == [2]


def test_a_light_shot_can_be_rolled_through():
    bot = under_fire("light", 8).tap(R1, RIGHT, CROSS).wait(12)
    assert (len(bot.heard(What.GRAZED)), bot.art.hp) == (1, 100)
