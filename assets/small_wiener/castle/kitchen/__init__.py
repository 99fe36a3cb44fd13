"""The Kitchens: hot copper and soot."""

from assets.bakery.recipes import Recipe
from assets.small_wiener.castle.kitchen import cupboard, distance, furnishings, walls
from assets.small_wiener.castle.theme import Theme


def recipes(theme: Theme) -> list[Recipe]:
    near = (walls, furnishings, cupboard)
    return [*distance.recipes(theme), *(recipe for part in near for recipe in part.recipes(theme))]
