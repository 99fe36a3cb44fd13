"""Which peeps are where, and which of them a tower would choose."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from operator import attrgetter

from game.engine.geometry import Point
from game.tower_defender.content.weapons import Homing, Weapon
from game.tower_defender.rules.board import Stretch
from game.tower_defender.rules.commands import Targeting
from game.tower_defender.rules.damage import is_doomed
from game.tower_defender.rules.state import Peep, State, Tower

distance_of = attrgetter("distance")


def peeps_on(state: State, stretches: Iterable[Stretch], *, and_aloft: bool = True) -> list[Peep]:
    found: list[Peep] = []
    for route, start, end in stretches:
        lane = state.lanes[route]
        first = bisect_left(lane, start, key=distance_of)
        found += lane[first : bisect_right(lane, end, first, key=distance_of)]
    if not and_aloft:
        return [peep for peep in found if not (peep.is_gone or peep.is_aloft)]
    return [peep for peep in found if not peep.is_gone] if state.fallen else found


def peeps_near(state: State, spot: Point, radius: float, *, and_aloft: bool = True) -> list[Peep]:
    return peeps_on(state, state.board.within(spot, radius), and_aloft=and_aloft)


def spot_of(peep: Peep, ahead_tiles: float = 0) -> Point:
    return peep.route.spot_near(peep.distance + ahead_tiles)


def squared_gap(one: Point, other: Point) -> float:
    across, down = one[0] - other[0], one[1] - other[1]
    return across * across + down * down


def in_sights(state: State, tower: Tower) -> list[Peep]:
    """Those that it could aim at, the furthest along first."""
    weapon = tower.weapon
    peeps = peeps_on(state, tower.covers, and_aloft=weapon.reaches_air)
    if peeps and not weapon.sees_cloaked:
        peeps = [peep for peep in peeps if not peep.is_hidden]
    if peeps and isinstance(weapon.remote, Homing):
        peeps = [peep for peep in peeps if not (peep.inbound and is_doomed(peep))]
    peeps.reverse()
    return peeps


def can_be_aimed_at(peep: Peep, weapon: Weapon) -> bool:
    return not (
        peep.is_gone
        or (peep.is_aloft and not weapon.reaches_air)
        or (peep.is_hidden and not weapon.sees_cloaked)
        or (isinstance(weapon.remote, Homing) and is_doomed(peep))
    )


def is_in_sights(peep: Peep, tower: Tower) -> bool:
    for lane, start, end in tower.covers:
        if lane == peep.lane and start <= peep.distance <= end:
            return can_be_aimed_at(peep, tower.weapon)
    return False


def preferred(tower: Tower, peeps: Sequence[Peep]) -> Peep | None:
    """They are in the order of `in_sights`: lane by lane, and the furthest along each first."""
    if not peeps:
        return None
    match tower.targeting:
        case Targeting.FIRST if peeps[0].lane == peeps[-1].lane:
            return peeps[0]
        case Targeting.FIRST:
            return min(peeps, key=_tiles_to_go)
        case Targeting.LAST:
            return max(peeps, key=_tiles_to_go)
        case Targeting.STRONG:
            return max(peeps, key=_strength)
        case Targeting.WEAK:
            return min(peeps, key=_strength)
        case Targeting.NEAR:
            return min(peeps, key=lambda peep: squared_gap(peep.at, tower.tile))


def _tiles_to_go(peep: Peep) -> float:
    return peep.route.length - peep.distance


def _strength(peep: Peep) -> float:
    return peep.health + peep.shield
