"""To be drawn."""

from assets.bakery.recipes import Recipe


def recipes() -> list[Recipe]:
    return []
