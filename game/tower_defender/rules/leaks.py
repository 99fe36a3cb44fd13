"""Why a peep got through, judged from what happened to it on the way."""

from game.tower_defender.rules.state import Cause, Leak, Peep, State

QUICK_TILES_PER_SECOND = 1.5


def leak_of(state: State, peep: Peep) -> Leak:
    return Leak(peep.kind, peep.wave, peep.health / peep.full_health, _cause(state, peep))


def _cause(state: State, peep: Peep) -> Cause:
    weapons = [tower.weapon for tower in state.towers if tower.weapon.health_damage]
    if peep.is_hidden and any(weapon.aims and not weapon.sees_cloaked for weapon in weapons):
        return Cause.UNSEEN
    if peep.is_aloft and not all(weapon.reaches_air for weapon in weapons):
        return Cause.FLEW
    escaped = {
        Cause.ARMOUR: peep.turned_aside,
        Cause.SHIELD: peep.soaked_up,
        Cause.GUARD: peep.spared,
        Cause.MENDED: peep.mended,
    }
    chief = max(escaped, key=escaped.__getitem__)
    # It is blamed if it stopped as much as got through, or enough to have finished the peep.
    if escaped[chief] and escaped[chief] >= min(peep.health, peep.full_health - peep.health):
        return chief
    if peep.health == peep.full_health:
        return Cause.UNTOUCHED
    if peep.kind.tiles_per_second >= QUICK_TILES_PER_SECOND or peep.kind.when_hurt:
        return Cause.QUICK
    return Cause.OUTLASTED
