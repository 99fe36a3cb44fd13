"""What acts away from its tower: missiles, things thrown, and clouds."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.engine.geometry import Point
from game.engine.pacer import TICKS_PER_SECOND
from game.tower_defender.content.tuning import CLOUD_PULSE_TICKS, MINE_GAP_TILES
from game.tower_defender.content.weapons import Homing, Laid, Lobbed, Weapon
from game.tower_defender.rules.damage import strike
from game.tower_defender.rules.events import Fired, WentOff
from game.tower_defender.rules.finding import can_be_aimed_at, peeps_near, spot_of, squared_gap
from game.tower_defender.rules.footprints import struck_by
from game.tower_defender.rules.state import Cloud, Missile, Parcel, Peep, State, Tower

SECOND_CHOICE_TILES = 2.5
"""How far a missile looks for another peep, when its own has gone."""


class _Place(NamedTuple):
    lane: int
    distance: float
    spot: Point


def deliver(
    state: State,
    tower: Tower,
    weapon: Weapon,
    spot: Point,
    target: Peep | None,
    multiple: float = 1,
) -> list[Peep]:
    """Where every weapon ends up: it strikes now, and if it lingers, it goes on striking."""
    if weapon.linger_ticks:
        state.clouds.append(Cloud(tower, weapon, spot, state.tick))
    struck = struck_by(state, tower, weapon, spot, target)
    strike(state, tower, weapon, struck, multiple)
    return struck


def launch(state: State, tower: Tower, target: Peep) -> None:
    state.missiles.append(Missile(tower, tower.weapon, target, tower.tile, state.tick))
    target.inbound.append(tower.weapon)
    state.events.append(Fired(tower, target))


def lob(state: State, tower: Tower, how: Lobbed, target: Peep) -> None:
    lead_tiles = max(0, target.pace) * (how.flight_ticks + how.fuse_ticks)
    _throw(state, tower, spot_of(target, lead_tiles), how.flight_ticks, target)


def lay(state: State, tower: Tower, how: Laid, target: Peep | None) -> bool:
    """Just ahead of its peep, if it can; with none about, it stocks the nearest road for later."""
    laid = [parcel for parcel in state.parcels if isinstance(parcel.weapon.remote, Laid)]
    if sum(parcel.tower is tower for parcel in laid) >= how.most_at_once:
        return False
    taken = {parcel.spot for parcel in laid}
    free = [place for place in _places_for_mines(state, tower) if place.spot not in taken]
    if not free:
        return False
    ahead = []
    if target:
        reached = target.distance + target.pace * how.flight_ticks
        ahead = [place for place in free if place.lane == target.lane and place.distance > reached]
    place = ahead[0] if ahead else min(free, key=lambda at: squared_gap(at.spot, tower.tile))
    _throw(state, tower, place.spot, how.flight_ticks, target)
    return True


def move_remotes(state: State) -> None:
    tick = state.tick
    state.clouds = [c for c in state.clouds if tick < c.began_tick + c.weapon.linger_ticks]
    for cloud in state.clouds:
        if (tick - cloud.began_tick) % CLOUD_PULSE_TICKS == 0:
            struck = struck_by(state, cloud.tower, cloud.weapon, cloud.spot, None)
            strike(state, cloud.tower, cloud.weapon, struck)
    state.missiles = [missile for missile in state.missiles if _flies_on(state, missile)]
    for parcel in [parcel for parcel in state.parcels if _is_set_off(state, parcel)]:
        state.parcels.remove(parcel)
        _go_off(state, parcel.tower, parcel.weapon, parcel.spot, None)


def _places_for_mines(state: State, tower: Tower) -> Iterator[_Place]:
    for lane, start, end in tower.covers:
        first = max(1, math.ceil(start / MINE_GAP_TILES))
        for step in range(first, int(end / MINE_GAP_TILES) + 1):
            distance = step * MINE_GAP_TILES
            yield _Place(lane, distance, state.board.routes[lane].spot_near(distance))


def _throw(state: State, tower: Tower, spot: Point, ticks: int, target: Peep | None) -> None:
    state.parcels.append(Parcel(tower, tower.weapon, spot, state.tick, state.tick + ticks))
    state.events.append(Fired(tower, target))


def _is_set_off(state: State, parcel: Parcel) -> bool:
    if state.tick < parcel.lands_tick:
        return False
    how = parcel.weapon.remote
    if isinstance(how, Laid):
        close = peeps_near(state, parcel.spot, how.trigger_tiles, and_aloft=False)
        return len(close) >= how.trigger_peeps
    return isinstance(how, Lobbed) and state.tick >= parcel.lands_tick + how.fuse_ticks


def _flies_on(state: State, missile: Missile) -> bool:
    weapon = missile.weapon
    if missile.target.is_gone:
        _choose_again(state, missile)
    target = missile.target
    (x, y), goal = missile.at, target.at
    speed = weapon.remote.tiles_per_second if isinstance(weapon.remote, Homing) else 0
    gap, stride = math.sqrt(squared_gap(missile.at, goal)), speed / TICKS_PER_SECOND
    if gap > stride:
        missile.at = (x + (goal[0] - x) * stride / gap, y + (goal[1] - y) * stride / gap)
        return True
    target.inbound.remove(weapon)
    _go_off(state, missile.tower, weapon, spot_of(target), None if target.is_gone else target)
    return False


def _choose_again(state: State, missile: Missile) -> None:
    spot, weapon = spot_of(missile.target), missile.weapon
    near = peeps_near(state, spot, SECOND_CHOICE_TILES)
    if fair := [peep for peep in near if can_be_aimed_at(peep, weapon)]:
        missile.target.inbound.remove(weapon)
        missile.target = min(fair, key=lambda peep: squared_gap(peep.at, spot))
        missile.target.inbound.append(weapon)


def _go_off(state: State, tower: Tower, weapon: Weapon, spot: Point, target: Peep | None) -> None:
    state.events.append(WentOff(weapon, spot, deliver(state, tower, weapon, spot, target)))
