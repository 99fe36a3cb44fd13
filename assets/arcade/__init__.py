"""The art of the arcade itself, outside any one game."""

from assets.arcade import icon, interface, sounds
from assets.bakery.recipes import Font, Recipe


def recipes() -> list[Recipe]:
    return [
        *icon.recipes(),
        Font("display", "Lilita One"),
        *interface.recipes(),
        *sounds.recipes(),
    ]
