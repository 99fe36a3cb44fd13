"""Puts the peeps back, with what they suffer. Any that is no more, or any effect, is left out."""

from operator import attrgetter

from game.engine.fields import UnreadableError
from game.tower_defender.content.effects import Effect
from game.tower_defender.content.peeps import PEEPS, PeepKind
from game.tower_defender.content.tuning import PEEP_PULSE_TICKS
from game.tower_defender.rules.afflictions import settle
from game.tower_defender.rules.finding import distance_of
from game.tower_defender.rules.marching import toughened
from game.tower_defender.rules.snapshots.origins import read_weapon, sourceless_effects
from game.tower_defender.rules.snapshots.records import LARGEST_AMOUNT, MOST_ROWS, Record
from game.tower_defender.rules.state import Affliction, Arrival, Peep, State, Tower

MOST_AFFLICTIONS = 4 * MOST_ROWS
MOST_TOUGHNESS = 10**12
MOST_SUFFERED = 100


def read_arrivals(state: State, saved: Record) -> list[Arrival]:
    arrivals = [
        Arrival(
            row.count("tick"), kind, _lane(state, row), row.count("wave"), _toughness(row, kind)
        )
        for row in saved.rows("arrivals")
        if (kind := PEEPS.get(row.word("kind")))
    ]
    return sorted(arrivals, key=attrgetter("tick"), reverse=True)


def read_peeps(state: State, saved: Record, towers: dict[int, Tower]) -> dict[int, Peep]:
    """Gives those on the road, and the gone that something is still after, by number."""
    rows = saved.rows("peeps")
    peeps = [_peep(state, row, kind) for row in rows if (kind := PEEPS.get(row.word("kind")))]
    by_number = {peep.number: peep for peep in peeps}
    if len(by_number) < len(peeps):
        raise UnreadableError("it has two peeps with one number")
    sourceless = sourceless_effects()
    for row in saved.rows("afflictions", MOST_AFFLICTIONS):
        name, source = row.word("effect"), towers.get(row.count("source"))
        effect = _effect_from(source, row, name) if row.count("source") else sourceless.get(name)
        peep = by_number.get(row.count("peep"))
        if peep and effect and name not in peep.kind.untouched_by:
            until_tick = min(row.count("until_tick"), state.tick + effect.ticks)
            peep.afflictions[effect] = Affliction(until_tick, source, row.number("faded", most=1))
            peep.review_tick = min(peep.review_tick, until_tick)
    for peep in sorted(peeps, key=distance_of):
        peep.due_tick = min(peep.due_tick, peep.review_tick, state.tick + PEEP_PULSE_TICKS)
        settle(peep)
        if not peep.is_gone:
            state.lanes[peep.lane].append(peep)
    return by_number


def _peep(state: State, row: Record, kind: PeepKind) -> Peep:
    lane, toughness = _lane(state, row), _toughness(row, kind)
    route = state.board.routes[lane]
    full_health, full_shield = toughened(kind.health, toughness), toughened(kind.shield, toughness)
    return Peep(
        row.count("number", state.numbers_given),
        kind,
        lane,
        route,
        row.number("distance", most=route.length),
        row.count("wave"),
        toughness,
        full_health,
        full_shield,
        health=_same_share(row, "health", full_health),
        shield=_same_share(row, "shield", full_shield),
        is_gone=row.flag("is_gone", default=False),
        suffered=list(row.words("suffered")[:MOST_SUFFERED]),
        hurt_tick=row.count("hurt_tick", state.tick),
        review_tick=row.count("review_tick"),
        due_tick=row.count("due_tick"),
        turned_aside=row.number("turned_aside"),
        soaked_up=row.number("soaked_up"),
        spared=row.number("spared"),
        mended=row.number("mended"),
    )


def _same_share(row: Record, name: str, full_now: int) -> float:
    """Half dead is half dead, whatever full health has become."""
    full_then = row.count(f"full_{name}", LARGEST_AMOUNT)
    left = row.number(name, most=full_then)
    if full_then == full_now:
        return left
    return left / full_then * full_now if full_then else full_now


def _effect_from(source: Tower | None, row: Record, name: str) -> Effect | None:
    weapon = source and read_weapon(row, source)
    return next((e for e in weapon.effects if e.name == name), None) if weapon else None


def _lane(state: State, row: Record) -> int:
    return row.count("lane", len(state.lanes) - 1)


def _toughness(row: Record, kind: PeepKind) -> float:
    toughness = row.number("toughness", most=MOST_TOUGHNESS)
    if not _has_health(kind, toughness):
        raise UnreadableError("it has a peep with no health to lose")
    return toughness


def _has_health(kind: PeepKind, toughness: float) -> bool:
    is_alive = toughened(kind.health, toughness) > 0
    return is_alive and all(_has_health(young, toughness) for young in kind.litter)
