"""The ring tells the truth: whoever presses as it closes, or nearly, parries."""

from dataclasses import replace

import pytest

from game.small_wiener.content.bestiary import BESTIARY
from game.small_wiener.content.bosses import BOSSES
from game.small_wiener.content.happenings import What
from game.small_wiener.rules.enemy import Condition
from game.small_wiener.view.parry_ring import ticks_until_closed
from tests.bots.trainee import R2
from tests.small_wiener.dojo import facing
from tests.small_wiener.expedition import Expedition

ATTACKS = {
    f"{kind.name} {move.name}": replace(kind, pattern=(move,), rebuff=move if move.blow else None)
    for kind in (*BESTIARY.values(), *BOSSES.values())
    for move in kind.moves
    if move.blow or (move.shot and move.shot.is_heavy)
}
GAPS = (-80, 90, 200)
"""The first puts him behind it."""


@pytest.mark.parametrize("attack", ATTACKS)
def test_a_press_within_three_ticks_of_its_closing_parries(attack):
    outcomes = {outcome_of(ATTACKS[attack], gap, late) for gap in GAPS for late in (-3, 0, 3)}
    assert outcomes - {None} == {What.PARRIED}


def outcome_of(kind, gap, late_ticks):
    """What first comes of its attack, if anything reaches him."""
    there = Expedition.against(kind, gap)
    there.until(lambda: there.foe.condition is Condition.READY)
    there.foe.body.facing = -1
    press_at_tick = None
    for tick in range(360):
        ticks_left = ticks_until_closed(there.state)
        if press_at_tick is None and ticks_left is not None and ticks_left <= max(0, -late_ticks):
            press_at_tick = tick + max(0, late_ticks)
        there.press("P" if tick == press_at_tick else ".")
        for what in (What.PARRIED, What.HURT, What.SHOVED):
            if there.state.has_heard(what):
                return what
    return None


def test_it_shrinks_steadily_for_a_third_of_a_second():
    bot = facing("swing")
    bot.ticks_until(lambda: ticks_until_closed(bot.state) is not None)
    seen = []
    while ticks_left := ticks_until_closed(bot.state):
        seen.append(ticks_left)
        bot.wait()
    assert seen == list(range(20, 0, -1))
    assert not bot.tap(R2).until_heard(What.PARRIED).heard(What.HURT)


def test_there_is_none_for_a_dart_which_cannot_be_parried():
    bot = facing("light", gap=200)
    while not bot.heard(What.HURT):
        assert ticks_until_closed(bot.wait().state) is None
