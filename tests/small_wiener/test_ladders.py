"""A ladder is taken by whoever seems to mean it, except in a replay from before that was so."""

import pytest

from game.engine.fields import Fields
from game.small_wiener.content.actions import Action
from game.small_wiener.content.happenings import What
from game.small_wiener.content.room import TILE
from game.small_wiener.rules.setup import Setup
from tests.bots.trainee import CROSS, DOWN, LEFT, RIGHT, UP
from tests.small_wiener.dojo import alone

HATCH = """
    ..................
    ..................
    .A................
    #########=H=######
    #########.H.######
    #########.H.######
"""
HATCH_X = 10.5 * TILE
BEHIND_A_WALL = "..#H. ..#H. ..#H. A.#H."
IN_THE_OPEN = "...H. ...H. ...H. ...H. ...H. ...H. A..H."


def running_to_the_hatch(short_by):
    bot = alone(HATCH).hold(RIGHT)
    bot.ticks_until(lambda: bot.body.x >= HATCH_X - short_by)
    return bot


@pytest.mark.parametrize("short_by", [110, 70, 40, 0, -30])
def test_down_at_a_run_takes_a_hatch(short_by):
    bot = running_to_the_hatch(short_by).hold(DOWN).wait(24)
    assert (bot.art.action, bot.body.x) == (Action.CLIMB, HATCH_X)


def test_a_slide_goes_on_over_a_hatch_once_down_is_let_go():
    bot = running_to_the_hatch(90).tap(DOWN).wait(40)
    assert (len(bot.heard(What.SLID)), bot.body.y) == (1, 3 * TILE)
    assert bot.body.x > HATCH_X + TILE


@pytest.mark.parametrize(("gap", "action"), [(42, Action.CLIMB), (50, Action.FREE)])
def test_up_takes_a_ladder_from_beside_it(gap, action):
    bot = alone(IN_THE_OPEN)
    bot.body.x = 3.5 * TILE - gap
    assert bot.hold(UP).wait(8).art.action is action


def test_a_jump_reaches_no_further_for_one():
    bot = alone(IN_THE_OPEN)
    bot.body.x = 3.5 * TILE - 30
    bot.hold(CROSS).wait(2).hold(UP)
    while not bot.wait().body.is_grounded:
        assert bot.art.action is Action.FREE


@pytest.mark.parametrize("wall", "#|!&")
def test_none_is_taken_through_a_wall_or_a_gate(wall):
    bot = alone(BEHIND_A_WALL.replace("#", wall)).hold(RIGHT).wait(30).hold(UP).wait(30)
    assert bot.release(RIGHT).tap(LEFT).wait(10).body.x < 2 * TILE


def test_a_set_up_that_does_not_speak_of_ladders_slides_past():
    bot = running_to_the_hatch(40)
    written = Setup().written()
    del written["favours_ladders"]
    bot.tap(setup=Setup.read(Fields(written))).hold(DOWN).wait(24)
    assert bot.body.x > HATCH_X + TILE
