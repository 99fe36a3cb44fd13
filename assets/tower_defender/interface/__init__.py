"""The bars, the shop, the card, and the marks that they leave on the board."""

from assets.bakery.recipes import Recipe
from assets.tower_defender.interface import furniture, icons, marks, panels


def recipes() -> list[Recipe]:
    return [recipe for part in (furniture, panels, icons, marks) for recipe in part.recipes()]
