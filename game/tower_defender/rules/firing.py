"""A tower reloads, chooses a peep, and fires."""

from game.engine.geometry import Point
from game.tower_defender.content.weapons import Blade, Burst, Homing, Laid, Lobbed
from game.tower_defender.rules.afflictions import is_spared
from game.tower_defender.rules.events import Fired
from game.tower_defender.rules.finding import (
    in_sights,
    is_in_sights,
    peeps_on,
    preferred,
    spot_of,
    squared_gap,
)
from game.tower_defender.rules.footprints import blade_at
from game.tower_defender.rules.remotes import deliver, launch, lay, lob
from game.tower_defender.rules.state import FULL_RATE, Peep, State, Tower


def fire_towers(state: State) -> None:
    for tower in state.towers:
        tower.charge += tower.rate
        if tower.charge >= tower.aims_at_charge and not _work(state, tower):
            tower.charge = tower.aims_at_charge - tower.rate


def _work(state: State, tower: Tower) -> bool:
    """Whether it has anything to do. If not, it waits at the point of taking aim."""
    weapon = tower.weapon
    full_charge = weapon.reload_ticks * FULL_RATE
    is_loaded = tower.charge >= full_charge
    if tower.target and not is_loaded:
        return True
    if aims := weapon.aims:
        _take_aim(state, tower)
        if not tower.target and not isinstance(weapon.remote, Laid):
            return False
    if not is_loaded:
        return True
    if not (_fire_aimed(state, tower) if aims else _fire_unaimed(state, tower)):
        return False
    # What is left over is kept, so that a boost's fraction of a tick is not lost.
    tower.charge -= full_charge
    return True


def _take_aim(state: State, tower: Tower) -> None:
    if not (tower.target and is_in_sights(tower.target, tower)):
        tower.target, tower.ticks_on_target = preferred(tower, in_sights(state, tower)), 0


def _fire_unaimed(state: State, tower: Tower) -> bool:
    weapon = tower.weapon
    if isinstance(blade := weapon.footprint, Blade):
        for emitter in range(weapon.emitters):
            _fire_at(state, tower, blade_at(tower, blade, emitter, state.tick), None)
        return True
    return not _would_be_wasted(state, tower) and _fire_at(state, tower, tower.tile, None)


def _would_be_wasted(state: State, tower: Tower) -> bool:
    """Or a boosted Stun would fire while its peeps are still alert, and so stun less often."""
    weapon = tower.weapon
    if weapon.health_damage or not (weapon.effects and weapon.effects[0].followed_by):
        return False
    peeps = peeps_on(state, tower.covers, and_aloft=weapon.reaches_air)
    return all(is_spared(peep, weapon.effects[0]) for peep in peeps)


def _fire_aimed(state: State, tower: Tower) -> bool:
    weapon, target = tower.weapon, tower.target
    if not weapon.ramp:
        tower.target = None
    if isinstance(weapon.remote, Laid):
        return lay(state, tower, weapon.remote, target)
    chosen: list[Peep] = []
    while target:
        chosen.append(target)
        match weapon.remote:
            case Homing():
                launch(state, tower, target)
            case Lobbed() as lobbed:
                lob(state, tower, lobbed, target)
            case _:
                spot = spot_of(target) if isinstance(weapon.footprint, Burst) else target.at
                _fire_at(state, tower, spot, target)
        target = _another(state, tower, chosen) if len(chosen) < weapon.emitters else None
    tower.ticks_on_target += weapon.reload_ticks
    return True


def _fire_at(state: State, tower: Tower, spot: Point, target: Peep | None) -> bool:
    multiple = 1.0
    if ramp := tower.weapon.ramp:
        multiple += (ramp.multiple - 1) * min(1, tower.ticks_on_target / ramp.ticks)
    struck = deliver(state, tower, tower.weapon, spot, target, multiple)
    if struck or target:
        state.events.append(Fired(tower, target, struck))
    return bool(struck)


def _another(state: State, tower: Tower, chosen: list[Peep]) -> Peep | None:
    """Each further emitter prefers a peep that the others leave alone."""
    footprint = tower.weapon.footprint
    clear = 2 * footprint.radius_tiles if isinstance(footprint, Burst) else 0
    peeps = in_sights(state, tower)
    others = [p for p in peeps if all(squared_gap(p.at, c.at) > clear * clear for c in chosen)]
    return preferred(tower, others or peeps)
