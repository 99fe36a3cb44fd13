"""All that a peep can suffer."""

from game.tower_defender.content.peeps import PEEPS
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.rules.armoury import weapon_of


def every_effect():
    weapons = [weapon_of(kind) for kind in TOWERS.values()]
    weapons += [choice.weapon for kind in TOWERS.values() for choice in kind.specialisations]
    effects = [effect for weapon in weapons for effect in weapon.effects]
    effects += [kind.aura.effect for kind in PEEPS.values() if kind.aura]
    effects += [kind.when_hurt for kind in PEEPS.values() if kind.when_hurt]
    effects += [effect.followed_by for effect in effects if effect.followed_by]
    return list({effect.name: effect for effect in effects}.values())
