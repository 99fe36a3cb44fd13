"""The Baths: teal tile, steam and pipes."""

from assets.bakery.recipes import Recipe
from assets.small_wiener.castle.baths import distance, furnishings, tub, walls
from assets.small_wiener.castle.theme import Theme


def recipes(theme: Theme) -> list[Recipe]:
    near = (walls, furnishings, tub)
    return [*distance.recipes(theme), *(recipe for part in near for recipe in part.recipes(theme))]
