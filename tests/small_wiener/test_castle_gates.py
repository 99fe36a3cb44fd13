"""No gate can be passed without its ability, and each can be with it.

Each is tried with every other ability that the atlas allows by then, at the least and the most
Agility and Dexterity. A gap is searched by the daredevil, whose docstring says what it tries and
what it takes as alike: that is a thorough search, not a proof. A gate or a floor fills its
passage, so there it is enough that no air leads round it and that nothing else opens it.
"""

import pytest

from game.small_wiener.content.actions import Ability
from game.small_wiener.content.bestiary import BESTIARY
from game.small_wiener.content.castle import CASTLE, FINALE
from game.small_wiener.content.enemy_moves import DART
from game.small_wiener.content.prizes import CLOCK_PARTS
from game.small_wiener.content.room import CRACKED_FLOOR, GATE, Mark
from game.small_wiener.rules.enemy import Shot
from tests.bots import atlas, goals
from tests.bots.daredevil import leap
from tests.bots.foresight import buttons, copy_of, play
from tests.bots.pathfinder import Found, find
from tests.bots.surveyor import QUICKEST, SLOWEST, alone_in, follow, go

NO_WAY = Found(None, is_exhaustive=True)
BANK_ROW = 13
ON_THE_GROUND = ("S", "uS", "dS", "T", "P", "l*8 dlS")
IN_THE_AIR = ("S", "uS", "dS", "T", "P", "lO lS")
EVERY_BLOW = (*ON_THE_GROUND, *(f"X .*3 {blow}" for blow in IN_THE_AIR))

at_any_stats = pytest.mark.parametrize("build", [SLOWEST, QUICKEST], ids=["slowest", "quickest"])


def name_of(gap):
    return f"{gap.room} {gap.ability}"


def all_but(deed):
    return atlas.roam(without=deed)[1]


def on_the_brink(gap, deeds, build):
    return alone_in(CASTLE[gap.room], (gap.brink - 2 * gap.way, BANK_ROW), deeds, build)


def test_the_duchess_is_beyond_all_five_abilities_and_all_three_parts():
    lair = atlas.zones_of(FINALE)[FINALE.cells(Mark.BOSS)[0]]
    assert atlas.needed_for(lair) >= {*Ability, *CLOCK_PARTS} - {Ability.DOUBLE_JUMP}


@at_any_stats
@pytest.mark.parametrize("gap", atlas.REQUIRED_GAPS, ids=name_of)
def test_no_trick_crosses_a_gap_without_its_ability(gap, build):
    assert leap(on_the_brink(gap, all_but(gap.ability), build), gap) == NO_WAY


@pytest.mark.parametrize("gap", atlas.GAPS[len(atlas.REQUIRED_GAPS) :], ids=name_of)
def test_nor_does_one_strand_the_quickest_dog_beyond_a_secrets_gap(gap):
    assert leap(on_the_brink(gap, all_but(gap.ability), QUICKEST), gap) == NO_WAY


@pytest.mark.parametrize(
    ("gap", "tiles"), [(atlas.GAPS[0], 9), (atlas.GAPS[2], 17)], ids=["on foot", "in boots"]
)
def test_the_tricks_would_cross_a_narrower_gap(gap, tiles):
    narrower = gap._replace(far_bank=gap.brink + gap.way * (tiles + 1))
    assert leap(on_the_brink(gap, all_but(gap.ability), QUICKEST), narrower) != NO_WAY


def test_there_is_nobody_to_bounce_off_where_a_gap_is_required():
    """Only Art ever leaves a room."""
    for gap in atlas.REQUIRED_GAPS:
        assert BESTIARY.keys().isdisjoint(CASTLE[gap.room].plan), gap.room


@at_any_stats
@pytest.mark.parametrize("gap", atlas.REQUIRED_GAPS, ids=name_of)
def test_a_gap_is_crossed_unhurt_with_its_ability(gap, build):
    state = on_the_brink(gap, all_but(gap.ability) | {gap.ability}, build)
    assert go(state, goals.standing_on((gap.far_bank + gap.way * n, BANK_ROW) for n in range(5)))


@at_any_stats
def test_only_the_reflector_blade_opens_the_standpipe(build):
    room, deeds = CASTLE["standpipe"], all_but(Ability.REFLECTOR_BLADE)
    ((column, row),) = room.cells(Mark.SWITCH)

    def can_return_a_dart(deeds):
        for distance in range(20, 200, 20):
            state = alone_in(room, (column + 6, row), deeds, build)
            body = state.art.body
            state.shots = [Shot(DART, body.x - distance, body.middle_y, DART.speed)]
            for blow in EVERY_BLOW:
                swinger = copy_of(state)
                for command in buttons(f"{blow} .*16"):
                    play(swinger, [command])
                    if any(shot.is_returned for shot in swinger.shots):
                        return True
        return False

    assert not can_return_a_dart(deeds)
    assert can_return_a_dart(deeds | {Ability.REFLECTOR_BLADE})

    state = alone_in(room, (column + 6, row), deeds, build)
    assert find(state, goals.into(room, CASTLE["sluices"])) == NO_WAY
    state = alone_in(room, (column + 6, row), {Ability.REFLECTOR_BLADE}, build)
    assert follow(state, Mark.SWITCH)
    assert follow(state, "sluices")


@at_any_stats
def test_only_the_magnetic_boots_break_into_lost_property(build):
    room, deeds = CASTLE["lost-property"], all_but(Ability.MAGNETIC_BOOTS)
    column, row = room.cells(CRACKED_FLOOR)[1]
    state = alone_in(room, (column, row - 1), deeds, build)
    assert find(state, goals.the_prize(room)) == NO_WAY
    for blow in EVERY_BLOW:
        swinger = copy_of(state)
        play(swinger, buttons(f"{blow} .*40"))
        assert swinger.room.cells(CRACKED_FLOOR), blow

    state = alone_in(room, (column, row - 1), deeds | {Ability.MAGNETIC_BOOTS}, build)
    assert follow(state, Mark.PRIZE)


def test_nor_is_there_a_back_way_to_the_hook():
    assert Ability.MAGNETIC_BOOTS in atlas.needed_for(Ability.GRAPPLING_HOOK)


@at_any_stats
@pytest.mark.parametrize("missing", [*CLOCK_PARTS, None])
def test_the_tower_opens_only_for_all_three_parts(missing, build):
    hall, tower = CASTLE["hall"], CASTLE["going-train"]
    column, row = hall.cells(GATE)[-1]
    state = alone_in(hall, (column + 2, row), {*Ability, *CLOCK_PARTS} - {missing}, build)
    play(state, buttons("l*20 lO l*20 lS l*20"))
    if missing:
        assert find(state, goals.into(hall, tower)) == NO_WAY
    else:
        assert follow(state, tower.name)


def test_no_lever_can_be_pulled_through_its_gate():
    for room in (room for room in CASTLE.values() if room.cells(Mark.LEVER)):
        (column, row), ((lever, _),) = room.cells(GATE)[-1], room.cells(Mark.LEVER)
        way, on = (1, "r") if lever > column else (-1, "l")
        state = alone_in(room, (column - way, row))
        play(state, buttons(f"{on}*20 {on}O .*20"))
        assert state.room.cells(GATE), room.name
