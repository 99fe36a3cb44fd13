"""What can be told of the castle by reading its maps."""

from collections import Counter
from itertools import groupby

import pytest

from game.small_wiener.content.actions import Ability
from game.small_wiener.content.bestiary import BESTIARY
from game.small_wiener.content.bosses import BOSSES
from game.small_wiener.content.castle import ARENAS, CASTLE, FRONT_GATE, openings, room_at
from game.small_wiener.content.folk import FOLK
from game.small_wiener.content.prizes import PRIZES
from game.small_wiener.content.room import (
    FLOORS,
    GATE,
    LADDER,
    SCREEN_COLUMNS,
    SCREEN_ROWS,
    SOLID,
    SPIKES,
    TILE,
    Mark,
)
from game.small_wiener.rules.adventure.hazards import WADING_DEPTH
from tests.bots import atlas, routes

ROOMS = tuple(CASTLE.values())
REQUIRED = [ability for ability in Ability if not PRIZES[ability].is_secret]
BATHS_FIRST = " ".join(
    (routes.TO_THE_FORK, routes.BATHS, routes.KITCHENS, routes.ROOKERY, routes.TOWER)
)


def rooms_along(route):
    return [FRONT_GATE, *(CASTLE[word] for word in route.split() if word in CASTLE)]


def test_the_castle_has_three_dozen_rooms_and_ten_secrets():
    assert len(CASTLE) >= 36
    assert sum(prize.is_secret for prize in PRIZES.values()) >= 10


def test_rooms_are_whole_screens_and_none_overlaps_another():
    for room in ROOMS:
        (columns,) = {len(line) for line in room.rows}
        assert (columns % SCREEN_COLUMNS, len(room.rows) % SCREEN_ROWS) == (0, 0), room.name
    screens = Counter(screen for room in ROOMS for screen in room.screens)
    assert [screen for screen, rooms in screens.items() if rooms > 1] == []


def test_a_map_holds_only_what_the_rules_know():
    known = {*FLOORS, LADDER, SPIKES, ".", *Mark, *BESTIARY, *"123456789"} - {Mark.DUMMY, Mark.DOOR}
    for room in ROOMS:
        assert set("".join(room.rows)) <= known, room.name


def test_every_opening_matches_its_neighbours_two_tiles_deep():
    def in_castle(room, cells):
        left, top = room.origin
        return {(left // TILE + column, top // TILE + row) for column, row in cells}

    def tile(column, row):
        room = room_at(column * TILE, row * TILE)
        return room.tile(column - room.origin[0] // TILE, row - room.origin[1] // TILE)

    for room in ROOMS:
        for beyond, cells in openings(room).items():
            theirs = in_castle(beyond, openings(beyond).get(room, ()))
            for x, y in in_castle(room, cells):
                ways = [(1, 0), (-1, 0), (0, 1), (0, -1)]
                across = [(right, down) for right, down in ways if (x + right, y + down) in theirs]
                assert len(across) == 1, (room.name, beyond.name)
                ((right, down),) = across
                passage = [tile(x + n * right, y + n * down) for n in (-1, 0, 1, 2)]
                assert SOLID.isdisjoint(passage), (room.name, beyond.name)
                assert passage.count(LADDER) in {0, 4}, (room.name, beyond.name)


def test_every_room_has_a_purpose():
    for room in ROOMS:
        assert room.purpose.split()[0] in {"Teach", "Test", "Twist", "Reward", "Rest"}, room.name


def test_each_sign_has_its_digit_and_each_digit_its_sign():
    for room in ROOMS:
        digits = sorted(int(mark) for mark in "".join(room.rows) if mark.isdigit())
        assert digits == [*range(1, len(room.signs) + 1)], room.name


def test_each_prize_character_and_boss_is_placed_once():
    for room in ROOMS:
        named = {Mark.PRIZE: room.prize, Mark.CHARACTER: room.character, Mark.BOSS: room.boss}
        for mark, name in named.items():
            assert len(room.cells(mark)) == bool(name), (room.name, mark)
    prizes = [holder.prize for holder in (*ROOMS, *BOSSES.values()) if holder.prize]
    assert sorted(prizes) == sorted(PRIZES)
    assert sorted(room.character for room in ROOMS if room.character) == sorted(FOLK)
    assert sorted(room.boss for room in ROOMS if room.boss) == sorted(BOSSES)


def test_each_gate_has_one_means_of_opening():
    for room in ROOMS:
        means = (room.gate_wants, room.cells(Mark.LEVER), room.cells(Mark.SWITCH))
        assert sum(map(bool, means)) == bool(room.cells(GATE)), room.name


def test_all_water_is_too_deep_to_wade_at_high_tide():
    for room in (room for room in ROOMS if room.water):
        bed = 1 + max(row for _, row in atlas.zones_of(room))
        assert (bed - room.water.row + room.water.tide_tiles) * TILE > WADING_DEPTH, room.name


def test_every_room_and_prize_is_joined_to_the_front_gate():
    zones, deeds = atlas.roam()
    assert set(zones) == {zone for room in ROOMS for zone in atlas.zones_of(room).values()}
    assert deeds >= PRIZES.keys()


def test_there_is_a_hydrant_in_the_room_before_each_boss():
    rooms = rooms_along(routes.CAMPAIGN)
    for arena in ARENAS:
        assert rooms[rooms.index(arena) - 1].cells(Mark.HYDRANT), arena.name


@pytest.mark.parametrize("route", [routes.CAMPAIGN, BATHS_FIRST], ids=["kitchens", "baths"])
def test_no_more_than_four_rooms_pass_without_a_hydrant(route):
    for has_one, rooms in groupby(rooms_along(route), lambda room: bool(room.cells(Mark.HYDRANT))):
        names = [room.name for room in rooms]
        assert has_one or len(names) <= 4, names


def test_nothing_shuts_a_locked_room_from_sight_until_its_ability_is_found():
    for room in (room for room in ROOMS if room.lock):
        assert any(zone.room is room for zone in atlas.roam(without=room.lock)[0]), room.name


@pytest.mark.parametrize("ability", REQUIRED)
def test_the_way_to_an_ability_passes_through_or_beside_one_of_its_locks(ability):
    rooms = rooms_along(routes.CAMPAIGN)
    before = rooms[: [room.prize for room in rooms].index(ability)]
    assert ability in {seen.lock for room in before for seen in (room, *openings(room))}


def test_neither_the_kitchens_nor_the_baths_wants_anything_from_the_other():
    """`test_castle_dead_ends` walks each of them from nothing."""
    kitchens, baths = atlas.needed_for("mainspring"), atlas.needed_for("pendulum")
    assert kitchens.isdisjoint(baths)
