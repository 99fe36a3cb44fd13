"""Puts back missiles, things thrown, and clouds, if their towers still make such things."""

from collections.abc import Iterator
from operator import itemgetter

from game.engine.fields import UnreadableError
from game.tower_defender.content.weapons import Homing, Laid, Lobbed, Weapon
from game.tower_defender.rules.armoury import boosted
from game.tower_defender.rules.snapshots.origins import read_weapon
from game.tower_defender.rules.snapshots.records import Record
from game.tower_defender.rules.state import Cloud, Missile, Parcel, Peep, State, Tower

MOST_OF_EACH = 2000
MOST_FURTHER_PERCENT = 200


def read_remotes(
    state: State, saved: Record, towers: dict[int, Tower], peeps: dict[int, Peep]
) -> None:
    tick, in_line = state.tick, []
    for row, tower, weapon in _armed(saved, "missiles", towers):
        if isinstance(weapon.remote, Homing) and (target := peeps.get(row.count("target"))):
            missile = Missile(tower, weapon, target, row.point(), row.count("fired_tick", tick))
            state.missiles.append(missile)
            in_line.append((row.count("place_in_line"), missile))
    for _, missile in sorted(in_line, key=itemgetter(0)):
        missile.target.inbound.append(missile.weapon)

    for row, tower, weapon in _armed(saved, "parcels", towers):
        if isinstance(weapon.remote, Lobbed | Laid):
            state.parcels.append(_parcel(row, tower, weapon, tick))

    for row, tower, weapon in _armed(saved, "clouds", towers):
        began_tick = row.count("began_tick", tick)
        if tick < began_tick + weapon.linger_ticks:
            state.clouds.append(Cloud(tower, weapon, row.point(), began_tick))


def _armed(
    saved: Record, name: str, towers: dict[int, Tower]
) -> Iterator[tuple[Record, Tower, Weapon]]:
    for row in saved.rows(name, MOST_OF_EACH):
        if (tower := towers.get(row.count("tower"))) and (weapon := read_weapon(row, tower)):
            further_percent = row.count("further_percent", MOST_FURTHER_PERCENT)
            sees_cloaked = row.flag("shares_sight", default=False)
            yield row, tower, boosted(weapon, further_percent, sees_cloaked=sees_cloaked)


def _parcel(row: Record, tower: Tower, weapon: Weapon, tick: int) -> Parcel:
    thrown_tick, lands_tick = row.count("thrown_tick", tick), row.count("lands_tick")
    if lands_tick <= thrown_tick:
        raise UnreadableError("it has something that lands before it is thrown")
    if isinstance(how := weapon.remote, Lobbed):
        # If its fuse is now too short to have lasted, it goes off at once.
        lands_tick = max(lands_tick, tick + 1 - how.fuse_ticks)
    return Parcel(tower, weapon, row.point(), thrown_tick, lands_tick)
