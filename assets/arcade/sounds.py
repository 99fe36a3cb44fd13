"""The sounds of the shared menus."""

from assets.bakery.recipes import Recipe


def recipes() -> list[Recipe]:
    return []
