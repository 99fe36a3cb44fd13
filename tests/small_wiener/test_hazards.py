"""What the castle does to Art, and how soon he is back."""

import pytest

from game.engine.pacer import TICKS_PER_SECOND
from game.small_wiener.content import machinery
from game.small_wiener.content.actions import Action
from game.small_wiener.content.bestiary import FOOTCAT
from game.small_wiener.content.castle import CASTLE
from game.small_wiener.content.happenings import What
from game.small_wiener.content.room import GATE, PERCH, SHUTTER, Mark
from tests.small_wiener.expedition import Expedition


@pytest.mark.parametrize(("room", "cell"), [("long-simmer", (3, 13)), ("airing-cupboard", (3, 13))])
def test_a_pitfall_costs_a_little_and_puts_him_back_where_he_last_stood(room, cell):
    there = Expedition(room, cell).until_heard(What.RETURNED, "r").press(".*40")
    assert (there.art.hp, there.art.action) == (100 - machinery.PITFALL.damage, Action.FREE)
    assert there.art.body.y == (cell[1] + 1) * 32
    assert len(there.heard(What.HURT)) == 1


def test_a_burner_hisses_before_it_burns():
    there = Expedition("pantry", CASTLE["pantry"].cells(Mark.BURNER)[0])
    there.until(lambda: there.heard(What.BURNER_LIT)).press(".*200").art.body.x = 11.5 * 32
    hissed = there.until_heard(What.BURNER_HISSED).state.tick
    assert there.until_heard(What.HURT).state.tick - hissed >= 24


def test_a_perch_falls_under_him_and_comes_back():
    column, row = CASTLE["pigeonholes"].cells(PERCH)[-1]
    there = Expedition("pigeonholes", (column, row - 1)).until_heard(What.PERCH_FELL)
    assert there.state.room.tile(column, row) != PERCH
    assert there.press(".*150").state.room.tile(column, row) == PERCH
    assert there.art.body.y > row * 32


def test_he_is_back_at_his_hydrant_within_two_seconds_with_all_that_he_had():
    there = Expedition.against(FOOTCAT, hydrant="hall", found={"stick"}, exp=25)
    there.art.hp = 1
    died = there.until_heard(What.HURT).state.tick
    assert there.until_heard(What.ENTERED).state.tick - died < 2 * TICKS_PER_SECOND
    journey = there.quest.journey
    assert (there.state.room.name, there.art.hp) == ("hall", 100)
    assert (journey.found, journey.exp, journey.deaths) == ({"stick"}, 25, 1)
    assert there.press("r*3").art.body.vx > 0


def test_passing_a_hydrant_heals_and_is_remembered():
    there = Expedition("hall", (4, 30))
    there.art.hp = 5
    there.press("r*120")
    assert (there.art.hp, there.quest.journey.hydrant) == (100, "hall")


def test_shutters_hold_him_until_the_room_is_won():
    there = Expedition("lodge", (0, 13)).until_heard(What.SHUT_IN, "r").press("l*60")
    assert there.state.room.name == "lodge"
    there.state.enemies[0].hp = 1
    there.until(lambda: there.state.enemies[0].body.x - there.art.body.x < 70, "r")
    assert there.until_heard(What.CLEARED_ROOM, "T .*3").state.room.cells(SHUTTER) == ()


@pytest.mark.parametrize("parts", [2, 3])
def test_the_tower_opens_only_to_all_three_parts(parts):
    there = Expedition("hall", (14, 13), found=CASTLE["hall"].gate_wants[:parts]).press("l*30")
    assert bool(there.state.room.cells(GATE)) == (parts < 3)


def test_he_stands_back_from_whoever_he_talks_to():
    ((x, _),) = CASTLE["hall"].spots(Mark.CHARACTER)
    there = Expedition("hall", CASTLE["hall"].cells(Mark.CHARACTER)[0]).press(". O .*20")
    assert there.heard(What.TALKED)
    assert abs(there.art.body.x - x) > 50
