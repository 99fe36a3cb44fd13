"""Each entry of the move list is performed by buttons, and its performance shows what it says."""

import pytest

from game.small_wiener.content.happenings import What
from game.small_wiener.content.performances import PERFORMANCES
from game.small_wiener.content.room import TILE
from tests.bots.performer import ENTRIES, performed
from tests.bots.record import written
from tests.small_wiener.dojo import hits

SHOWS = {
    "Dash": What.DASHED,
    "Hook": What.HOOKED,
    "Double jump": What.DOUBLE_JUMPED,
    "Jump": What.JUMPED,
    "Wall jump": What.WALL_JUMPED,
    "Slide": What.SLID,
    "Drop": What.DROPPED,
    "Lock on": What.LOCKED_ON,
    "Roll": What.ROLLED_PAST,
    "Backflip": What.BACKFLIPPED,
    "Parry": What.PARRIED,
    "Perfect parry": What.REFLECTED,
    "Time Cancel": What.TIME_CANCELLED,
    "Feint": What.BAITED,
    "Take it back": What.JUMPED,
    "Recover": What.RECOVERED,
    "Bark": What.BARKED,
}


@pytest.mark.parametrize("label", ENTRIES)
def test_the_performance_that_players_watch_is_the_bots(label):
    assert PERFORMANCES[label] == written(performed(label).run.replay())


@pytest.mark.parametrize("label", [label for label in ENTRIES if ENTRIES[label].attack])
def test_an_attack_lands(label):
    assert hits(performed(label))[-1] == ENTRIES[label].attack.name


@pytest.mark.parametrize("label", SHOWS)
def test_any_other_move_comes_off(label):
    bot = performed(label)
    assert bot.heard(SHOWS[label])
    assert bool(bot.heard(What.HURT)) == (label == "Recover")


def test_the_climb_ends_above_where_it_began():
    assert performed("Climb, enter").body.y < (ENTRIES["Climb, enter"].stage.row - 3) * TILE
