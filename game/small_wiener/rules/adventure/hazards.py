"""Spikes, burners and bathwater, and the last safe ground to which a fall returns."""

from game.small_wiener.content import machinery
from game.small_wiener.content.actions import Action
from game.small_wiener.content.happenings import What
from game.small_wiener.content.machinery import TIDE_CYCLE_TICKS, TIDE_TURNS_TICKS
from game.small_wiener.content.movement import HEIGHT
from game.small_wiener.content.room import METAL, PLATFORM, SPIKES, STONE, TILE, Mark, Room, Spot
from game.small_wiener.rules import terrain, wounds
from game.small_wiener.rules.body import Body, Box
from game.small_wiener.rules.quest import Place, Quest
from game.small_wiener.rules.state import Event, State

HIGH_TIDE_AT_TICK = 260
TIDE_SEEPS_AT_TICK = HIGH_TIDE_AT_TICK - 2 * TIDE_TURNS_TICKS - machinery.TIDE_WARNS_TICKS
WADING_DEPTH = 14
SAFE_MARGIN = 22
"""A safe place has so much floor on either side, so that a held direction does not undo it."""
_LASTING_FLOORS = frozenset({STONE, METAL, PLATFORM})
_NOT_TO_WAKE_BESIDE = frozenset({SPIKES, Mark.BURNER})


def harm(state: State, quest: Quest) -> None:
    _light_burners(state, quest)
    water = state.room.water
    if water and water.tide_tiles and quest.stay.ticks % TIDE_CYCLE_TICKS == TIDE_SEEPS_AT_TICK:
        state.tell(What.TIDE_TURNED)
    for enemy in state.enemies:
        has_fallen = _pitfall(quest, enemy.body) or enemy.body.y > state.room.height
        if has_fallen and enemy.is_alive and not enemy.is_flying:
            wounds.defeat(state, enemy, -enemy.body.facing)
    art, body = state.art, state.art.body
    if quest.is_helpless or not art.hp:
        return
    if name := _pitfall(quest, body):
        if name == "water":
            state.tell(What.SPLASHED)
        wounds.hurt_art(state, machinery.PITFALL, name, -body.facing, body.middle)
        quest.return_in_ticks = machinery.PITFALL_TICKS if art.hp else 0
    elif body.is_grounded and art.action is Action.FREE and _is_safe(state.room, body):
        quest.safe_place = Place(quest.stay.room, body.x, body.y)


def waterline(room: Room, ticks: int) -> float | None:
    if not room.water:
        return None
    (row, tide_tiles), ticks = room.water, ticks % TIDE_CYCLE_TICKS
    ebb = (abs(ticks - HIGH_TIDE_AT_TICK) - TIDE_TURNS_TICKS) / TIDE_TURNS_TICKS
    risen = tide_tiles * TILE * (1 - max(0, min(1, ebb)))
    is_seeping = tide_tiles and TIDE_SEEPS_AT_TICK <= ticks < HIGH_TIDE_AT_TICK
    seeped = min(machinery.TIDE_SEEPS_PIXELS, (ticks - TIDE_SEEPS_AT_TICK) / 2) if is_seeping else 0
    return row * TILE - max(risen, seeped)


def burner_ticks(room: Room, burner: Spot, ticks: int) -> int:
    """How far through its cycle it is."""
    lag = room.draught * (burner.x // TILE) * machinery.BURNER_LAG_TICKS
    return (ticks - lag) % machinery.BURNER_CYCLE_TICKS


def _light_burners(state: State, quest: Quest) -> None:
    art, body, half = state.art, state.art.body, machinery.FLAME_WIDTH / 2
    for burner in state.room.spots(Mark.BURNER):
        (x, y), ticks = burner, burner_ticks(state.room, burner, quest.stay.ticks)
        if ticks == machinery.BURNER_WARNS_AT_TICK:
            state.events.append(Event(What.BURNER_HISSED, burner))
        if ticks < machinery.BURNER_LIGHTS_AT_TICK:
            continue
        if ticks == machinery.BURNER_LIGHTS_AT_TICK:
            state.events.append(Event(What.BURNER_LIT, burner))
        flame = Box(x - half, y - machinery.FLAME_HEIGHT, x + half, y)
        if flame.overlaps(body.box) and wounds.can_be_hurt(art) and not wounds.is_dodging(art):
            wounds.hurt_art(state, machinery.BURN, "flame", -body.way_to(x), body.middle)


def _pitfall(quest: Quest, body: Body) -> str:
    """The name of the one that it is in, if it is."""
    room = quest.stay.room
    surface = waterline(room, quest.stay.ticks)
    if surface is not None and body.y > surface + WADING_DEPTH:
        return "water"
    is_low_enough = -body.y % TILE < machinery.SPIKE_HEIGHT
    is_over_spikes = room.tile(int(body.x // TILE), int((body.y - 1) // TILE)) == SPIKES
    return "spikes" if is_low_enough and is_over_spikes else ""


def _is_safe(room: Room, body: Body) -> bool:
    x, y, water = body.x, body.y, room.water
    if not TILE < x < room.width - TILE or (water and y > (water.row - water.tide_tiles) * TILE):
        return False
    floor = Box(x - SAFE_MARGIN, y, x + SAFE_MARGIN, y + 1)
    is_sound = all(room.tile(*cell) in _LASTING_FLOORS for cell in terrain.cells_in(floor))
    beside = Box(x - TILE, y - 1, x + TILE, y)
    has_headroom = not terrain.is_blocked(room, Body(x, y, body.width, HEIGHT).box)
    return is_sound and has_headroom and not terrain.is_blocked(room, beside, _NOT_TO_WAKE_BESIDE)
