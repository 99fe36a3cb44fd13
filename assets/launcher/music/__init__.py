"""Part of the launcher."""

from assets.bakery.recipes import Recipe


def recipes() -> list[Recipe]:
    return []
