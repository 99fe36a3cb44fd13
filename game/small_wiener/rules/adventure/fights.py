"""Shutters, and what comes of a kill."""

from game.small_wiener.content.castle import FINALE
from game.small_wiener.content.happenings import What
from game.small_wiener.content.room import SHUTTER, TILE, Room
from game.small_wiener.content.style import EXP_PERCENT_PER_RANK
from game.small_wiener.rules import terrain, wounds
from game.small_wiener.rules.adventure import growth, machinery
from game.small_wiener.rules.body import Body
from game.small_wiener.rules.enemy import Enemy
from game.small_wiener.rules.foes.wits import notices
from game.small_wiener.rules.quest import Quest
from game.small_wiener.rules.state import State

SHUTS_BEYOND = 2.5 * TILE
REMAINS_LAST_TICKS = 16
BOSS_DEATH_HIT_STOP_TICKS = 30
TRIUMPH_TICKS = 130


def settle(state: State, quest: Quest) -> None:
    if not state.enemies:
        return
    for event in tuple(state.events):
        if event.what is What.DEFEATED and event.whose:
            _reward(state, quest, event.whose)
    _meet(state, quest)
    is_contested = any(enemy.is_alive for enemy in state.enemies)
    if is_contested and not quest.stay.is_shut_in and _is_well_inside(state, quest):
        _shut_in(state, quest)
    elif not is_contested and quest.stay.room.cells(SHUTTER):
        _clear(state, quest)
    state.enemies = [enemy for enemy in state.enemies if not _has_vanished(state, enemy)]


def _reward(state: State, quest: Quest, enemy: Enemy) -> None:
    journey, kind, rank = quest.journey, enemy.kind, quest.style.rank
    quest.slain |= {(state.room.name, enemy.post)}
    quest.journey = journey._replace(
        kills=journey.kills + 1, ranks_at_kills=journey.ranks_at_kills + rank
    )
    if kind.exp and not quest.is_rush:
        growth.gain_exp(state, quest, kind.exp * (100 + EXP_PERCENT_PER_RANK * rank) // 100, enemy)
    if kind.is_boss:
        state.shots = []
        state.stop_time(BOSS_DEATH_HIT_STOP_TICKS)
        quest.split(kind.name)
        if kind.prize and not quest.is_rush:
            growth.award(state, quest, kind.prize)
            state.art.hp = state.art.hp and state.art.full_hp
        else:
            quest.triumph_in_ticks = TRIUMPH_TICKS


def _meet(state: State, quest: Quest) -> None:
    for enemy in state.enemies:
        name, journey = enemy.kind.name, quest.journey
        if name in journey.met or enemy.kind.is_boss or not notices(state, enemy):
            continue
        if terrain.is_in_sight(state.room, enemy.body.middle, state.art.body.middle):
            quest.journey = journey._replace(met=journey.met | {name})
            state.tell(What.MET, enemy, name)


def _is_well_inside(state: State, quest: Quest) -> bool:
    """A room that has shutters has one at every way in."""
    body, shutters = state.art.body, quest.stay.room.middles(SHUTTER)
    not_below = [(x, y) for x, y in shutters if y - TILE / 2 < body.y]
    is_clear = all(max(abs(x - body.x), abs(y - body.y)) > SHUTS_BEYOND for x, y in not_below)
    is_inside = SHUTS_BEYOND < body.x < state.room.width - SHUTS_BEYOND
    return bool(shutters) and is_clear and is_inside and 0 < body.y < state.room.height


def _shut_in(state: State, quest: Quest) -> None:
    stay = quest.stay
    if any(_is_in_a_doorway(stay.room, enemy.body) for enemy in state.enemies):
        return
    stay.is_shut_in = True
    machinery.reshape(state, quest)
    state.tell(What.SHUT_IN)
    for enemy in state.enemies:
        if enemy.kind.is_boss:
            wounds.enrage(state, enemy)


def _is_in_a_doorway(room: Room, body: Body) -> bool:
    """A shutter would fall on it, or leave it where Art could not get at it."""
    is_outside = not SHUTS_BEYOND < body.x < room.width - SHUTS_BEYOND
    return is_outside or terrain.is_blocked(room, body.box, SHUTTER)


def _clear(state: State, quest: Quest) -> None:
    journey, name = quest.journey, state.room.name
    if name in journey.cleared:
        is_over = quest.triumph_in_ticks or quest.is_won
        if name == FINALE.name and not is_over and _is_well_inside(state, quest):
            quest.triumph_in_ticks = TRIUMPH_TICKS  # The ending is there to be seen again.
        return
    quest.journey = journey._replace(cleared=journey.cleared | {name})
    if not quest.triumph_in_ticks:
        quest.stay.is_shut_in = False
        machinery.reshape(state, quest)
        state.tell(What.CLEARED_ROOM)


def _has_vanished(state: State, enemy: Enemy) -> bool:
    if enemy.is_alive or enemy.kind.is_boss or enemy.age_ticks < REMAINS_LAST_TICKS:
        return False
    state.tell(What.VANISHED, enemy)
    return True
