"""Whom a weapon hits, by the shape of its footprint."""

import math

from game.engine.geometry import Point
from game.tower_defender.content.tuning import ORBIT_TICKS, SWELL_TICKS, TIGHTEST_ORBIT_TILES
from game.tower_defender.content.weapons import (
    Around,
    Blade,
    Burst,
    Chain,
    Fan,
    Neighbours,
    One,
    Weapon,
)
from game.tower_defender.rules.circle import unit_circle
from game.tower_defender.rules.finding import peeps_near, peeps_on, spot_of, squared_gap
from game.tower_defender.rules.state import Peep, State, Tower

STRAY_TILES = 0.75

_ORBIT = unit_circle(ORBIT_TICKS)


def struck_by(
    state: State, tower: Tower, weapon: Weapon, spot: Point, target: Peep | None
) -> list[Peep]:
    """`spot` is where it is aimed or has landed; `target` is who was there, if it still is."""
    and_aloft = weapon.reaches_air
    match weapon.footprint:
        case One():
            return [target] if target else _nearest(state, spot, and_aloft=and_aloft)
        case Burst(radius_tiles):
            return peeps_near(state, spot, radius_tiles, and_aloft=and_aloft)
        case Chain() as chain:
            first = [target] if target else _nearest(state, spot, and_aloft=and_aloft)
            return _chained(state, chain, first, and_aloft=and_aloft)
        case Around():
            return peeps_on(state, tower.covers, and_aloft=and_aloft)
        case Fan() as fan:
            in_range = peeps_on(state, tower.covers, and_aloft=and_aloft)
            return _in_fan(fan, tower.tile, spot, in_range)
        case Blade(radius_tiles):
            in_range = peeps_on(state, tower.covers, and_aloft=and_aloft)
            return [p for p in in_range if squared_gap(p.at, spot) <= radius_tiles * radius_tiles]
        case Neighbours():
            return []


def blade_at(tower: Tower, blade: Blade, emitter: int, tick: int) -> Point:
    weapon = tower.weapon
    swell = abs(tick % SWELL_TICKS * 2 / SWELL_TICKS - 1)
    widest = weapon.range_tiles - blade.radius_tiles
    radius = widest + (TIGHTEST_ORBIT_TILES - widest) * swell
    right, down = _ORBIT[(tick + emitter * ORBIT_TICKS // weapon.emitters) % ORBIT_TICKS]
    return tower.tile[0] + right * radius, tower.tile[1] + down * radius


def _in_fan(fan: Fan, source: Point, toward: Point, peeps: list[Peep]) -> list[Peep]:
    length = math.sqrt(squared_gap(source, toward))
    right, down = (toward[0] - source[0]) / length, (toward[1] - source[1]) / length
    inside = []
    for peep in peeps:
        x, y = peep.at
        x, y = x - source[0], y - source[1]
        along = x * right + y * down
        if along > 0 and abs(x * down - y * right) <= fan.half_width_tiles + along * fan.flare:
            inside.append(peep)
    return inside


def _nearest(state: State, spot: Point, *, and_aloft: bool) -> list[Peep]:
    """What is thrown, or lingers, has no peep of its own, and so takes the nearest, if any."""
    near = peeps_near(state, spot, STRAY_TILES, and_aloft=and_aloft)
    return sorted(near, key=lambda peep: squared_gap(peep.at, spot))[:1]


def _chained(state: State, chain: Chain, links: list[Peep], *, and_aloft: bool) -> list[Peep]:
    while 0 < len(links) <= chain.jumps:
        spot = spot_of(links[-1])
        near = peeps_near(state, spot, chain.jump_tiles, and_aloft=and_aloft)
        gaps = {peep: squared_gap(peep.at, spot) for peep in near if peep not in links}
        if not gaps:
            break
        links.append(min(gaps, key=gaps.__getitem__))
    return links
