"""There is no place from which the game cannot be finished, unhurt and without "Last hydrant".

The atlas puts the castle's zones in order, from the front gate. From every ledge of each, the
search finds buttons that lead back to an earlier zone, and so in the end to the front gate; and
from there it finds buttons that lead to the Duchess. A fall ends on a ledge, or in a pit that
returns him to one.

Every ledge is tried, whether or not he could come to it: with the least that he must hold to be in
its zone, at the lowest stats, for each way that the room's gate and cracks can stand by then. Three
things are taken on trust: that more abilities and higher stats take no way away, which is checked
only with all of both; that he can walk along a ledge; and that he can wait there for a tide or a
gun. Nobody else is in the castle, so whether a fight can be won is for other tests.
"""

import pytest

from game.small_wiener.content.bestiary import BESTIARY
from game.small_wiener.content.castle import CASTLE, FINALE, FRONT_GATE
from game.small_wiener.content.prizes import CLOCK_PARTS
from game.small_wiener.content.room import CRACKED_FLOOR, SHUTTER, TILE, Mark
from game.small_wiener.rules.adventure import machinery
from game.small_wiener.rules.adventure.checkpoints import HYDRANT_HEIGHT
from tests.bots import atlas, goals, routes
from tests.bots.foresight import buttons, copy_of, play
from tests.bots.surveyor import QUICKEST, alone_in, follow, foothold, go, ledges_in, survey

ZONES, EVERY_DEED = atlas.roam()
SHUTTERED = [room.name for room in CASTLE.values() if room.cells(SHUTTER)]


def dead_ends(zone, *progress):
    return [ledge.cells[0] for ledge, gets_out in survey(zone, *progress).items() if not gets_out]


def walk(state, route):
    """Where a floor can be broken, also as he would find it on a second visit."""
    for word in route.split():
        room, again = state.quest.stay.room, copy_of(state)
        assert follow(state, word), (room.name, word)
        if room.cells(CRACKED_FLOOR):
            broken = atlas.journey_after(EVERY_DEED).broken
            again.quest.journey = again.quest.journey._replace(broken=broken)
            machinery.reshape(again, again.quest)
            assert follow(again, word), (room.name, word)
    return state


def floor_of_the_fight(room):
    post = next(cell for mark in (Mark.BOSS, *BESTIARY) for cell in room.cells(mark))
    return atlas.zones_of(room)[post]


@pytest.mark.parametrize("name", CASTLE)
def test_every_ledge_has_a_way_back_with_the_least_that_he_can_hold(name):
    for zone in (zone for zone in ZONES if zone.room.name == name):
        for deeds in atlas.least_progress_in(zone):
            assert dead_ends(zone, deeds) == [], sorted(deeds)


@pytest.mark.parametrize("name", CASTLE)
def test_and_with_everything_found_opened_and_broken_at_the_highest_stats(name):
    for zone in (zone for zone in ZONES if zone.room.name == name):
        assert dead_ends(zone, EVERY_DEED, QUICKEST) == []


def test_the_way_leads_on_to_the_duchess_whichever_of_the_first_areas_comes_first():
    fork = walk(alone_in(FRONT_GATE, FRONT_GATE.cells(Mark.ART)[0]), routes.TO_THE_FORK)
    kitchens, state = walk(copy_of(fork), routes.KITCHENS), walk(fork, routes.BATHS)
    assert kitchens.quest.stay.room is state.quest.stay.room

    journey = state.quest.journey
    state.quest.journey = journey._replace(found=journey.found | kitchens.quest.journey.found)
    walk(state, f"{routes.ROOKERY} {routes.TOWER}")
    assert state.quest.stay.room is FINALE
    assert state.quest.journey.found >= set(CLOCK_PARTS)


def test_no_hydrant_saves_from_the_far_side_of_a_wall():
    """So he always wakes in a zone that he has been in."""
    for room in CASTLE.values():
        zones = atlas.zones_of(room)
        for column, row in room.cells(Mark.HYDRANT):
            rows = range(row - HYDRANT_HEIGHT // TILE, row + 1)
            near = {zones.get((column + n, each)) for n in range(-2, 3) for each in rows}
            assert near <= {None, zones[column, row]}, room.name


@pytest.mark.parametrize("name", SHUTTERED)
def test_when_he_is_shut_in_he_can_get_from_any_ledge_to_any_other(name):
    room = CASTLE[name]
    zone = floor_of_the_fight(room)

    def shut_in_at(cell):
        state = alone_in(room, cell, atlas.needed_for(zone))
        state.quest.stay.is_shut_in = True
        machinery.reshape(state, state.quest)
        return state

    inside = [cell for cell in zone.cells if 2 < cell[0] < len(room.rows[0]) - 3]
    ledges = ledges_in(shut_in_at(min(inside)).room, inside)
    for ledge, following in zip(ledges, [*ledges[1:], ledges[0]], strict=True):
        assert go(shut_in_at(foothold(room, ledge)), goals.standing_on(following.cells)), ledge


@pytest.mark.parametrize("name", SHUTTERED)
def test_shutters_do_not_fall_while_a_gate_is_between_him_and_the_fight(name):
    room = CASTLE[name]
    outside = atlas.zones_of(room).keys() - floor_of_the_fight(room).cells
    for ledge in ledges_in(room, outside):
        for way in "lr":
            state = goals.placed(room, foothold(room, ledge))
            play(state, buttons(f"{way}*40"))
            assert not state.quest.stay.is_shut_in


@pytest.mark.parametrize("way", [-1, 1])
def test_shutters_wait_for_an_enemy_who_has_strayed_outside_them(way):
    room = CASTLE["lodge"]
    state = goals.placed(room, (15, 13))
    (doorcat,) = state.enemies
    doorcat.body.x = room.width / 2 + way * (room.width - doorcat.body.width) / 2
    play(state, buttons("."))
    assert not state.quest.stay.is_shut_in

    doorcat.body.x -= way * 5 * TILE
    play(state, buttons("."))
    assert state.quest.stay.is_shut_in
