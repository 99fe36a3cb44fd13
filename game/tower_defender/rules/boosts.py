"""What towers do for one another. It is worked out when one is bought or sold, not as they fire."""

from typing import NamedTuple

from game.tower_defender.content.tuning import AIMING_TICKS
from game.tower_defender.content.weapons import Neighbours, Weapon
from game.tower_defender.rules.armoury import boosted, weapon_of
from game.tower_defender.rules.board import Tile
from game.tower_defender.rules.finding import squared_gap
from game.tower_defender.rules.state import FULL_RATE, State


class Fitted(NamedTuple):
    """A weapon as it works on one tile."""

    weapon: Weapon
    rate: int = FULL_RATE


def fitted(state: State, weapon: Weapon, tile: Tile) -> Fitted:
    """Boosts do not stack: the best of each benefit counts, and no Boost helps another."""
    if isinstance(weapon.footprint, Neighbours):
        return Fitted(weapon)
    boosts = [
        tower.weapon.footprint
        for tower in state.towers
        if isinstance(tower.weapon.footprint, Neighbours)
        and is_in_range(tower.weapon, tower.tile, tile)
    ]
    if not boosts:
        return Fitted(weapon)
    further_percent = max(boost.further_percent for boost in boosts)
    sees_cloaked = any(boost.shares_sight for boost in boosts)
    rate = FULL_RATE + max(boost.faster_percent for boost in boosts)
    return Fitted(boosted(weapon, further_percent, sees_cloaked=sees_cloaked), rate)


def is_in_range(weapon: Weapon, source: Tile, tile: Tile) -> bool:
    return squared_gap(source, tile) <= weapon.range_tiles * weapon.range_tiles


def refit(state: State) -> None:
    """Sets all of each tower that follows from its upgrades and its neighbours."""
    for tower in state.towers:
        tower.weapon = weapon_of(tower.kind, tower.level, tower.specialisation, tower.ranks)
    for tower in state.towers:
        weapon, tower.rate = fitted(state, tower.weapon, tower.tile)
        tower.weapon = weapon
        tower.covers = state.board.within(tower.tile, weapon.range_tiles)
        aiming_ticks = min(AIMING_TICKS, weapon.reload_ticks - 1) if weapon.aims else 0
        aims_at_charge = (weapon.reload_ticks - aiming_ticks) * FULL_RATE
        # An upgrade that changes its reload leaves it just as near to firing as it was.
        tower.charge += aims_at_charge - tower.aims_at_charge
        tower.aims_at_charge = aims_at_charge
