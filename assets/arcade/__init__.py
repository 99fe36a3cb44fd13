"""The art of the arcade itself, outside any one game."""

from assets.arcade import sounds
from assets.arcade.icon import icon
from assets.bakery.recipes import Bounds, Font, PagePicture, Recipe


def recipes() -> list[Recipe]:
    return [
        PagePicture("icon", icon(), Bounds(0, 0, 64, 64)),
        Font("display", "Lilita One"),
        *sounds.recipes(),
    ]
