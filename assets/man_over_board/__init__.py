"""The art and sound of Man Over Board."""

from assets.bakery.recipes import Font, Recipe
from assets.man_over_board import effects, interface, sea, sound, swimmer

FONTS = (
    Font("display", "Lilita One"),
    Font("letters", "IBM Plex Mono", weight=600),
    Font("letters-thin", "IBM Plex Mono", weight=400),
)


def recipes() -> list[Recipe]:
    parts = (sea, swimmer, effects, interface, sound)
    return [*FONTS, *(recipe for part in parts for recipe in part.recipes())]
