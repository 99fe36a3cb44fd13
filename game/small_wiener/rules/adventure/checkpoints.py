"""Setting out, hydrants, and coming back from a fall, a death or a triumph."""

from game.small_wiener.content.actions import Action
from game.small_wiener.content.castle import CASTLE, FRONT_GATE
from game.small_wiener.content.happenings import What
from game.small_wiener.content.room import TILE, Mark
from game.small_wiener.content.stats import Build
from game.small_wiener.rules.adventure import growth, rush, travel
from game.small_wiener.rules.enemy import Condition
from game.small_wiener.rules.quest import Place, Quest, Stay, Style
from game.small_wiener.rules.rooms import art_standing_at
from game.small_wiener.rules.setup import Setup
from game.small_wiener.rules.state import Art, State
from game.small_wiener.saves.journey import Journey

REVIVAL_TICKS = 80
"""With the hit-stop of the blow, it is well within two seconds."""
WAKING_METER = 50
HYDRANT_HEIGHT = 4 * TILE


def set_out(setup: Setup, journey: Journey, *, is_rush: bool) -> State:
    if growth.unspent_points(journey) < 0:
        journey = journey._replace(points=tuple(Build()))
    place = (is_rush and rush.next_ringside(journey)) or _last_hydrant(journey)
    quest = Quest(journey, Stay(place.room), place, is_rush, ticks=journey.ticks)
    state = State(setup, place.room, Art(art_standing_at(place.x, place.y), 0), quest=quest)
    _wake(state, quest, place)
    growth.change_setup(state, quest, setup._replace(build=Build(*journey.points)))
    return state


def mark(state: State, quest: Quest) -> None:
    """Passing a hydrant is enough. Stopping at it also brings back the slain of other rooms."""
    art, body, was_there = state.art, state.art.body, quest.is_at_hydrant
    quest.is_at_hydrant = any(
        abs(x - body.x) <= 2 * TILE and 0 <= y - body.y <= HYDRANT_HEIGHT
        for x, y in state.room.spots(Mark.HYDRANT)
    )
    if not quest.is_at_hydrant:
        return
    if not was_there and (art.hp < art.full_hp or quest.journey.hydrant != state.room.name):
        art.hp, quest.journey = art.full_hp, quest.journey._replace(hydrant=state.room.name)
        state.tell(What.REACHED_HYDRANT)
    if state.has_heard(What.DRANK):
        art.hp, quest.slain = art.full_hp, frozenset()


def count_down(state: State, quest: Quest) -> None:
    if quest.triumph_in_ticks:
        # Whoever has won is not to be robbed of it by dying too.
        state.art.hp, quest.revival_in_ticks = max(1, state.art.hp), 0
        quest.triumph_in_ticks -= 1
        if not quest.triumph_in_ticks:
            _triumph(state, quest)
    elif quest.revival_in_ticks:
        quest.revival_in_ticks -= 1
        if not quest.revival_in_ticks:
            _revive(state, quest)
    elif not state.art.hp and not quest.is_lost:
        quest.revival_in_ticks, quest.return_in_ticks = REVIVAL_TICKS, 0
        quest.journey = quest.journey._replace(deaths=quest.journey.deaths + 1)
        state.tell(What.DIED)
    elif quest.return_in_ticks:
        quest.return_in_ticks -= 1
        if not quest.return_in_ticks:
            _return(state, quest)


def _last_hydrant(journey: Journey) -> Place:
    """One that this version lacks is as good as none."""
    room = CASTLE.get(journey.hydrant)
    if room and (hydrants := room.spots(Mark.HYDRANT)):
        return Place(room, *hydrants[0])
    return Place(FRONT_GATE, *FRONT_GATE.spots(Mark.ART)[0])


def _wake(state: State, quest: Quest, place: Place) -> None:
    build = Build(*quest.journey.points)
    hp = growth.full_hp(quest.journey, build)
    state.art = Art(art_standing_at(place.x, place.y), WAKING_METER, hp, hp, build)
    state.art.body.facing = state.art.body.way_to(place.room.width / 2)
    quest.safe_place, quest.slain, quest.style = place, frozenset(), Style()
    quest.is_at_hydrant = bool(place.room.cells(Mark.HYDRANT))
    travel.enter(state, quest, place.room)


def _revive(state: State, quest: Quest) -> None:
    if quest.is_rush:
        quest.is_lost = True
    else:
        _wake(state, quest, _last_hydrant(quest.journey))


def _return(state: State, quest: Quest) -> None:
    art, (room, x, y) = state.art, quest.safe_place
    body = art.body
    body.x, body.y, body.vx, body.vy, body.is_grounded = x, y, 0, 0, True
    art.begin(Action.RISE)
    if room is not quest.stay.room:
        travel.enter(state, quest, room)
    for enemy in state.enemies:
        if enemy.condition in {Condition.READY, Condition.MOVING}:
            enemy.become(Condition.READY)  # So that nothing is half way to hitting him.
    state.tell(What.RETURNED)


def _triumph(state: State, quest: Quest) -> None:
    ringside = quest.is_rush and rush.next_ringside(quest.journey)
    if not ringside:
        quest.is_won = True
        return
    hp, meter = state.art.hp, state.art.meter
    _wake(state, quest, ringside)
    state.art.hp, state.art.meter = min(state.art.full_hp, hp + rush.HEALS_HP), meter
