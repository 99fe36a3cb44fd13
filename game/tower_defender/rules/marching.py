"""A peep's life: it comes out, walks, suffers and mends, and dies or reaches the keep."""

from bisect import bisect_left, insort

from game.tower_defender.content import tuning
from game.tower_defender.content.peeps import PeepKind
from game.tower_defender.rules.afflictions import afflict_all, review, settle
from game.tower_defender.rules.auras import Covered, spread_aura
from game.tower_defender.rules.damage import wound
from game.tower_defender.rules.events import Died, Leaked
from game.tower_defender.rules.finding import distance_of, peeps_near, spot_of
from game.tower_defender.rules.leaks import leak_of
from game.tower_defender.rules.state import Peep, State
from game.tower_defender.rules.traits import PULSE_SECONDS


def let_out(
    state: State, kind: PeepKind, lane: int, wave: int, toughness: float, distance: float = 0
) -> Peep:
    health, shield = toughened(kind.health, toughness), toughened(kind.shield, toughness)
    place = (lane, state.board.routes[lane], distance)
    peep = Peep(state.next_number(), kind, *place, wave, toughness, health, shield, health, shield)
    settle(peep)
    insort(state.lanes[lane], peep, key=distance_of)
    return peep


def toughened(amount: float, toughness: float) -> int:
    return round(amount * toughness)


def march(state: State) -> None:
    due: list[Peep] = []
    for lane, route in zip(state.lanes, state.board.routes, strict=True):
        due += _walk(lane, state.tick)
        for peep in lane:
            if peep.distance >= 0:
                break
            peep.distance = 0
        while lane and lane[-1].distance >= route.length:
            _leak(state, lane.pop())
    _tend(state, [peep for peep in due if not peep.is_gone])


def bury(state: State) -> None:
    """However many hits killed a peep on this tick, it is paid for once, and has one litter."""
    for peep in state.fallen:
        lane = state.lanes[peep.lane]
        del lane[lane.index(peep, bisect_left(lane, peep.distance, key=distance_of))]
        state.credits += peep.kind.bounty
        state.events.append(Died(peep))
        for place, kind in enumerate(peep.kind.litter):
            distance = max(0, peep.distance - place * tuning.LITTER_GAP_TILES)
            let_out(state, kind, peep.lane, peep.wave, peep.toughness, distance)
        _spread_from(state, peep)
    state.fallen.clear()


def _walk(lane: list[Peep], tick: int) -> list[Peep]:
    """The one pass over the whole crowd. It gives those that are due, in the lane's new order."""
    due = []
    for peep in lane:
        peep.distance += peep.pace
        if peep.due_tick <= tick:
            due.append(peep)
    lane.sort(key=distance_of)  # Few overtake in a tick, so this is nearly a single pass.
    due.sort(key=distance_of)
    return due


def _leak(state: State, peep: Peep) -> None:
    peep.distance, peep.is_gone = peep.route.length, True
    state.lives = max(0, state.lives - peep.kind.lives)
    state.leaks.append(leak_of(state, peep))
    state.events.append(Leaked(peep))


def _tend(state: State, peeps: list[Peep]) -> None:
    tick, pulse_ticks = state.tick, tuning.PEEP_PULSE_TICKS
    covered: Covered = {}
    for peep in peeps:
        # Pulses are staggered by number, so that each tick has a like share of the crowd's.
        since_pulse = (tick + peep.number) % pulse_ticks
        if not since_pulse and not peep.is_gone:
            _pulse(state, peep, covered)
        if peep.review_tick <= tick:
            review(peep, tick)
        peep.due_tick = min(peep.review_tick, tick + pulse_ticks - since_pulse)


def _pulse(state: State, peep: Peep, covered: Covered) -> None:
    traits = peep.traits
    for effect, damage_type, to_health, to_shield in traits.stings:
        wound(state, peep, peep.afflictions[effect].source, damage_type, to_health, to_shield)
    if peep.is_gone:
        return
    if traits.mend and not traits.no_healing:
        offered = toughened(traits.mend, peep.toughness) * PULSE_SECONDS
        mended = min(offered, peep.full_health - peep.health)
        peep.health += mended
        peep.mended += mended
    if peep.shield < peep.full_shield and state.tick - peep.hurt_tick >= tuning.SHIELD_REST_TICKS:
        regained = peep.full_shield * tuning.SHIELD_SHARE_PER_SECOND * PULSE_SECONDS
        peep.shield = min(peep.full_shield, peep.shield + regained)
    if (aura := peep.kind.aura) and not (traits.silence or traits.sleep):
        spread_aura(state, peep, aura, covered)


def _spread_from(state: State, dead: Peep) -> None:
    for effect, held in dead.afflictions.items():
        if effect.spreads_on_death:
            near = peeps_near(state, spot_of(dead), tuning.CATCHING_TILES, and_aloft=False)
            afflict_all(near, effect, held.source, state.tick)
