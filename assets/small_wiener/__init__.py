"""The art and sound of Small Wiener."""

from assets.bakery.recipes import Font, Recipe
from assets.small_wiener import castle, dummy, effects, hero, interface, sound

FONTS = (Font("display", "Chakra Petch", weight=700), Font("text", "Chakra Petch", weight=500))


def recipes() -> list[Recipe]:
    parts = (castle, hero, dummy, effects, interface, sound)
    return [*FONTS, *(recipe for part in parts for recipe in part.recipes())]
