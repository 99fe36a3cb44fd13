"""The towers. Each is a base and then a head, both drawn about the centre of its tile."""

from assets.bakery.recipes import Recipe
from assets.tower_defender.towers import bases, emblems, heads, mastery, showcase
from assets.tower_defender.towers.sizes import for_the_table


def recipes() -> list[Recipe]:
    return [
        *bases.recipes(),
        *heads.recipes(),
        *emblems.recipes(),
        *showcase.recipes(),
        for_the_table(mastery.crown()),
    ]
