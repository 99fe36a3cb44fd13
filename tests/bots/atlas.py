"""Reads from the maps alone the least that Art must have done to be anywhere.

It lets him fly, so it errs only toward thinking a place easier to come to than it is. All that
stops him is stone, a gate, a crack, and the gaps that `test_castle_gates` shows to be too wide.
"""

from functools import cache
from itertools import chain, combinations
from typing import NamedTuple

from game.small_wiener.content.actions import Ability
from game.small_wiener.content.bosses import BOSSES
from game.small_wiener.content.castle import CASTLE, FRONT_GATE, room_at
from game.small_wiener.content.prizes import PRIZES
from game.small_wiener.content.room import (
    CRACKED_FLOOR,
    CRACKED_WALL,
    GATE,
    METAL,
    STONE,
    TILE,
    Mark,
    Room,
)
from game.small_wiener.saves.journey import Journey


class Gap(NamedTuple):
    """A pit that he must cross `way`, from the last column of one bank to the first of the next."""

    room: str
    ability: Ability
    brink: int
    far_bank: int

    @property
    def way(self):
        return 1 if self.far_bank > self.brink else -1


REQUIRED_GAPS = (
    Gap("long-simmer", Ability.THRUST_BOOTS, 8, 21),
    Gap("flyover", Ability.THRUST_BOOTS, 7, 20),
    Gap("flyover", Ability.AIR_PARRY, 25, 53),
    Gap("open-sky", Ability.GRAPPLING_HOOK, 54, 5),
)
GAPS = (
    *REQUIRED_GAPS,
    Gap("flue", Ability.THRUST_BOOTS, 7, 20),
    Gap("airing-cupboard", Ability.THRUST_BOOTS, 6, 20),
    Gap("soap-dish", Ability.AIR_PARRY, 55, 30),
)
"""The rest guard only secrets, but whoever crossed one too soon could not get back."""


class Zone(NamedTuple):
    """Tiles of one room with nothing between them, or else the one thing that is between two."""

    room: Room
    cells: frozenset
    wants: str = ""
    """The deed that lets him in: a prize's name, a room's for its gate, or a crack's."""


@cache
def zones_of(room):
    doors = dict.fromkeys(room.cells(GATE), room.name)
    for cell in (*room.cells(CRACKED_FLOOR), *room.cells(CRACKED_WALL)):
        doors[cell] = "{} {} {}".format(room.name, *min(room.joined_to(cell)))
    for column, row in room.cells(Mark.PRIZE):
        # He cannot pass under a low lintel and leave its prize behind.
        if room.tile(column, row - 3) == STONE:
            doors |= {(column, row - n): room.prize for n in range(3)}
    for gap in GAPS:
        if gap.room == room.name:
            doors |= {(gap.far_bank - gap.way, row): gap.ability for row in range(len(room.rows))}
    left = {
        (column, row): doors.get((column, row), "")
        for row, line in enumerate(room.rows)
        for column, tile in enumerate(line)
        if tile not in {STONE, METAL}
    }
    zones = {}
    while left:
        cell, wants = left.popitem()
        cells = [cell]
        for each in cells:
            for other in _around(each):
                if left.get(other) == wants:
                    del left[other]
                    cells.append(other)
        zones |= dict.fromkeys(cells, Zone(room, frozenset(cells), wants))
    return zones


@cache
def borders_of(zone):
    """The tiles of it from which each of its neighbours is next."""
    (left, top), borders = zone.room.origin, {}
    for cell in sorted(zone.cells):
        for column, row in set(_around(cell)) - zone.cells:
            x, y = left + column * TILE, top + row * TILE
            beyond = room_at(x, y)
            there = ((x - beyond.origin[0]) // TILE, (y - beyond.origin[1]) // TILE)
            if neighbour := zones_of(beyond).get(there):
                borders.setdefault(neighbour, []).append(cell)
    return borders


@cache
def roam(without=""):
    """The zones that he comes to, in order, and the deeds that he does, if one is forbidden."""
    zones, deeds = [zones_of(FRONT_GATE)[FRONT_GATE.cells(Mark.ART)[0]]], set()
    while True:
        before = len(zones), len(deeds)
        for zone in zones:
            deeds |= {deed for deed, wants in _deeds_in(zone) if deeds >= wants} - {without}
            zones += [z for z in borders_of(zone) if z.wants in {"", *deeds} and z not in zones]
        if before == (len(zones), len(deeds)):
            return tuple(zones), frozenset(deeds)


@cache
def needed_for(zone_or_deed):
    """The deeds without any one of which it is out of his reach."""
    _, deeds = roam()
    return frozenset(deed for deed in deeds if zone_or_deed not in chain(*roam(deed)))


def least_progress_in(zone):
    """For each way that its room's gate and cracks can stand while he is there."""
    doors = {each.wants for each in zones_of(zone.room).values()} - {"", *PRIZES}
    chosen = (each for n in range(len(doors) + 1) for each in combinations(sorted(doors), n))
    least = {needed_for(zone).union(*map(needed_for, opened)) for opened in chosen}
    return sorted(least, key=sorted)


def journey_after(deeds):
    """Every fight in it is over, so that no shutter falls."""
    found, opened = frozenset(PRIZES.keys() & deeds), frozenset(CASTLE.keys() & deeds)
    broken = frozenset(deeds) - found - opened
    return Journey(found=found, opened=opened, broken=broken, cleared=frozenset(CASTLE))


@cache
def _deeds_in(zone):
    """Each with the deeds that must come first."""
    room, deeds = zone.room, []

    def holds(mark):
        return not zone.cells.isdisjoint(room.cells(mark))

    if holds(Mark.PRIZE):
        deeds.append((room.prize, set()))
    if holds(Mark.BOSS) and BOSSES[room.boss].prize:
        deeds.append((BOSSES[room.boss].prize, set()))
    if holds(Mark.LEVER):
        deeds.append((room.name, set()))
    if holds(Mark.SWITCH):
        deeds.append((room.name, {Ability.REFLECTOR_BLADE}))
    for door in (each for each in borders_of(zone) if each.room is room and each.wants):
        tile = room.tile(*min(door.cells))
        if door.wants == room.prize:
            deeds.append((room.prize, set()))
        elif tile == GATE and room.gate_wants:
            deeds.append((door.wants, set(room.gate_wants)))
        elif tile in {CRACKED_FLOOR, CRACKED_WALL}:
            deeds.append((door.wants, {Ability.MAGNETIC_BOOTS} if tile == CRACKED_FLOOR else set()))
    return deeds


def _around(cell):
    column, row = cell
    return (column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)
