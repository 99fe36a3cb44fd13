"""The Rookery: timber and letters, high in a pale sky."""

from assets.bakery.recipes import Recipe
from assets.small_wiener.castle.rookery import dead_letters, distance, furnishings, walls
from assets.small_wiener.castle.theme import Theme


def recipes(theme: Theme) -> list[Recipe]:
    near = (walls, furnishings, dead_letters)
    return [*distance.recipes(theme), *(recipe for part in near for recipe in part.recipes(theme))]
