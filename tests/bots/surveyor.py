"""Walks the castle with nobody in it, by the real rules, to find where Art could be stuck."""

from typing import NamedTuple

from game.small_wiener.content.bosses import BOSSES
from game.small_wiener.content.castle import CASTLE
from game.small_wiener.content.machinery import TIDE_CYCLE_TICKS
from game.small_wiener.content.room import PERCH, SOLID, SPIKES, Mark
from game.small_wiener.content.stats import EXP_FOR_LEVEL, MOST_POINTS, Build
from game.small_wiener.rules import terrain
from game.small_wiener.rules.adventure import growth
from game.small_wiener.rules.command import Command
from tests.bots import atlas, goals
from tests.bots.foresight import buttons, copy_of, is_hurt, play
from tests.bots.pathfinder import Goal, distances_to, find, is_on_safe_ground

SLOWEST, QUICKEST = Build(), Build(agility=MOST_POINTS, dexterity=MOST_POINTS)
SEARCH_SIZES = (120, 600, 6000)
WAYPOINTS = {
    ("boot-room", Mark.PRIZE): ((21, 6), (5, 6)),
    ("going-train", Mark.SWITCH): ((4, 24), (13, 18), (40, 18)),
}
"""They only save time, where the way round is much longer than the crow's."""


class Ledge(NamedTuple):
    """Tiles of air in a row, each with a floor."""

    cells: tuple
    is_lasting: bool
    """It neither gives way nor goes under the tide."""


def alone_in(room, cell, deeds=(), build=SLOWEST):
    journey = atlas.journey_after(deeds)._replace(points=tuple(build), exp=EXP_FOR_LEVEL[-1])
    state = goals.placed(room, cell, journey)
    state.enemies = []
    return state


def go(state, goal, sizes=SEARCH_SIZES):
    """Takes him there if it can, and says whether it could. Many small searches are quickest."""
    while not goal.is_met(state):
        if not (commands := _way_toward(state, goal, sizes)):
            return False
        play(state, commands)
        state.enemies = []
    return True


def _way_toward(state, goal, sizes):
    water = state.room.water
    has_time = water and water.tide_tiles and is_on_safe_ground(state)
    for most_states in sizes:
        for ticks in range(0, TIDE_CYCLE_TICKS if has_time else 1, TIDE_CYCLE_TICKS // 4):
            later, wait = copy_of(state), (Command(),) * ticks
            if is_hurt(play(later, wait)):
                continue
            found = find(later, goal, most_states=most_states)
            if commands := found.commands or found.part_way:
                return (*wait, *commands)
    return None


def follow(state, word):
    """A word of a route, as `Adventurer.follow` reads it, but a boss is only to be come up to."""
    room = state.quest.stay.room
    for cell in WAYPOINTS.get((room.name, word), ()):
        go(state, goals.standing_on([cell]))
    if word == Mark.PRIZE:
        return go(state, goals.the_prize(room))
    if word == Mark.SWITCH:
        switches = [*zip(room.cells(word), room.middles(word), strict=True)]
        return all(go(state, goals.the_switch(*switch)) for switch in reversed(switches))
    if word not in {Mark.LEVER, Mark.BOSS}:
        return go(state, goals.into(room, CASTLE[word]))
    is_there = go(state, goals.beside(room, word))
    if word == Mark.LEVER:
        play(state, buttons("O .*14"))
    elif prize := BOSSES[room.boss].prize:
        growth.award(state, state.quest, prize)
    return is_there


def ledges_in(room, cells):
    """`room` is as it stands, without whatever is open or broken."""
    water, ledges = room.water, []
    for column, row in sorted(cells, key=lambda cell: cell[::-1]):
        is_open = room.tile(column, row) not in SOLID | {SPIKES}
        if not (is_open and terrain.is_floor(room, column, row + 1)):
            continue
        if water and row >= water.row:
            continue
        is_dry = not water or row < water.row - water.tide_tiles
        is_lasting = is_dry and room.tile(column, row + 1) != PERCH
        before = ()
        if ledges and (ledges[-1].cells[-1], ledges[-1].is_lasting) == (
            (column - 1, row),
            is_lasting,
        ):
            before = ledges.pop().cells
        ledges.append(Ledge((*before, (column, row)), is_lasting))
    return ledges


def foothold(room, ledge):
    """The tile nearest its middle that has headroom and no burner."""
    middle = ledge.cells[len(ledge.cells) // 2][0]

    def drawbacks(cell):
        column, row = cell
        return (
            room.tile(column, row - 1) in SOLID,
            room.tile(*cell) == Mark.BURNER,
            abs(column - middle),
        )

    return min(ledge.cells, key=drawbacks)


def survey(zone, deeds, build=SLOWEST):
    """Says of each ledge whether he can get from it to a zone that comes before this one.

    It is enough to reach a lasting ledge from which he is already known to. If the way is hard and
    the room holds a prize, he goes by that.
    """
    room, order = zone.room, atlas.roam()[0]
    shape = alone_in(room, min(zone.cells), deeds).room
    earlier = order[: order.index(zone)]
    sound = {
        cell
        for other in earlier
        if other.room is room
        for ledge in ledges_in(shape, other.cells)
        for cell in ledge.cells
        if ledge.is_lasting
    }
    if not earlier:
        sound = {*room.cells(Mark.ART)}
    doors = {
        other.room: cells
        for other, cells in atlas.borders_of(zone).items()
        if other in earlier and other.room is not room
    }
    doorways = tuple(cell for cells in doors.values() for cell in cells)
    distances = distances_to(shape, (*sorted(sound), *doorways), "")
    verdicts = {}
    for ledge in sorted(
        ledges_in(shape, zone.cells), key=lambda ledge: distances.get(foothold(shape, ledge), 0)
    ):
        state = alone_in(room, foothold(shape, ledge), deeds, build)
        verdicts[ledge] = _gets_out(state, sound, doors, doorways)
        if verdicts[ledge] and ledge.is_lasting:
            sound.update(ledge.cells)
    return verdicts


def _gets_out(state, sound, doors, doorways):
    room, ledges = state.quest.stay.room, goals.standing_on(sound)

    def is_met(state):
        here = state.quest.stay.room
        return ledges.is_met(state) if here is room else here in doors

    out = Goal((*ledges.cells, *doorways), is_met)
    if not go(state, out, SEARCH_SIZES[:2]):
        if room.prize:
            go(state, goals.the_prize(room))
        if not go(state, out):
            return False
    return state.quest.stay.room is room or _finds_his_feet(state)


def _finds_his_feet(state):
    """In a room that he has just come into, so that a jump up a shaft is not taken for a climb."""
    room = state.quest.stay.room
    cells = tuple(
        cell for ledge in ledges_in(state.room, atlas.zones_of(room)) for cell in ledge.cells
    )
    return go(
        state, Goal(cells, lambda s: s.quest.safe_place.room is room and is_on_safe_ground(s))
    )
