"""The parts of a room that change: gates, switches, cracks, perches and winding keys."""

from functools import lru_cache

from game.small_wiener.content import machinery
from game.small_wiener.content.actions import Ability, Action
from game.small_wiener.content.happenings import What
from game.small_wiener.content.room import (
    CRACKED_FLOOR,
    CRACKED_WALL,
    GATE,
    PERCH,
    SHUTTER,
    TILE,
    Cell,
    Mark,
    Room,
)
from game.small_wiener.rules import terrain
from game.small_wiener.rules.body import Box
from game.small_wiener.rules.quest import Quest
from game.small_wiener.rules.state import Event, State

GATE_SEES_WITHIN = 7 * TILE


def work(state: State, quest: Quest) -> None:
    room = state.room
    if room.cells(GATE):
        _trip_switches(state, quest)
        _raise_gate(state, quest)
    if room.cells(CRACKED_FLOOR) or room.cells(CRACKED_WALL):
        _break_cracks(state, quest)
    if quest.stay.room.cells(PERCH):
        _rot_perches(state, quest)
    if room.cells(Mark.WINDER):
        _wind_boots(state, quest)


def reshape(state: State, quest: Quest) -> None:
    """Makes the state's room match what has happened to it."""
    stay, journey, room = quest.stay, quest.journey, quest.stay.room
    gone: set[Cell] = set()
    if room.name in journey.opened:
        gone.update(room.cells(GATE))
    if not stay.is_shut_in:
        gone.update(room.cells(SHUTTER))
    for cell in (*room.cells(CRACKED_FLOOR), *room.cells(CRACKED_WALL)):
        if _name_of_crack(room, cell) in journey.broken:
            gone |= room.joined_to(cell)
    for cells, stood_on_at in stay.perches.items():
        if stay.ticks - stood_on_at >= machinery.PERCH_HOLDS_TICKS:
            gone |= cells
    state.room = _without(room, frozenset(gone))


@lru_cache(256)
def _without(room: Room, gone: frozenset[Cell]) -> Room:
    return room.without(gone) if gone else room


def _trip_switches(state: State, quest: Quest) -> None:
    darts = [shot.box for shot in state.shots if shot.is_returned and not shot.kind.is_heavy]
    for at in state.room.middles(Mark.SWITCH) if darts else ():
        is_hit = any(map(Box.around(at, machinery.SWITCH_RADIUS).overlaps, darts))
        if is_hit and at not in quest.stay.switches:
            quest.stay.switches |= {at}
            state.events.append(Event(What.TRIPPED_SWITCH, at))


def _raise_gate(state: State, quest: Quest) -> None:
    room, journey, body = state.room, quest.journey, state.art.body
    at = room.middles(GATE)[-1]
    if room.gate_wants:
        is_near = max(abs(at[0] - body.x), abs(at[1] - body.y)) <= GATE_SEES_WITHIN
        opens = is_near and journey.found.issuperset(room.gate_wants)
    else:
        switches = room.cells(Mark.SWITCH)
        opens = state.has_heard(What.PULLED_LEVER) or 0 < len(switches) == len(quest.stay.switches)
    if opens:
        quest.journey = journey._replace(opened=journey.opened | {room.name})
        reshape(state, quest)
        state.events.append(Event(What.OPENED_GATE, at))


def _break_cracks(state: State, quest: Quest) -> None:
    art, room = state.art, quest.stay.room
    if state.has_heard(What.SLAMMED):
        struck, yields = terrain.cells_under(art.body), CRACKED_FLOOR
    elif (hitbox := art.hitbox) and art.attack.is_blade:
        struck, yields = terrain.cells_in(hitbox), CRACKED_WALL
    else:
        return
    for cell in struck:
        if state.room.tile(*cell) != yields or cell not in room.cells(yields):
            continue
        cells = sorted(room.joined_to(cell))
        broken = quest.journey.broken | {_name_of_crack(room, cells[0])}
        quest.journey = quest.journey._replace(broken=broken)
        reshape(state, quest)
        state.events += [Event(What.BROKE_STONE, _middle_of(each)) for each in cells]


def _rot_perches(state: State, quest: Quest) -> None:
    stay, body = quest.stay, state.art.body
    for cell in terrain.cells_under(body) if body.is_grounded else ():
        if state.room.tile(*cell) == PERCH and not any(cell in cells for cells in stay.perches):
            stay.perches[stay.room.joined_to(cell)] = stay.ticks
            state.tell(What.PERCH_CREAKED)
    for cells, stood_on_at in list(stay.perches.items()):
        age_ticks = stay.ticks - stood_on_at
        if age_ticks == machinery.PERCH_HOLDS_TICKS:
            state.events += [Event(What.PERCH_FELL, _middle_of(cell)) for cell in sorted(cells)]
        elif age_ticks == machinery.PERCH_RETURNS_AT_TICK:
            del stay.perches[cells]
        else:
            continue
        reshape(state, quest)


def _wind_boots(state: State, quest: Quest) -> None:
    art, stay = state.art, quest.stay
    if art.footing.has_dash or not state.has(Ability.THRUST_BOOTS) or art.action is Action.TUMBLE:
        return
    for at in state.room.middles(Mark.WINDER):
        if stay.is_wound(at) and Box.around(at, machinery.WINDER_RADIUS).overlaps(art.body.box):
            art.footing.has_dash, stay.winders[at] = True, stay.ticks
            state.events.append(Event(What.WOUND_UP, at))
            return


def _name_of_crack(room: Room, cell: Cell) -> str:
    return f"{room.name} {cell[0]} {cell[1]}"


def _middle_of(cell: Cell) -> tuple[int, int]:
    return cell[0] * TILE + TILE // 2, cell[1] * TILE + TILE // 2
