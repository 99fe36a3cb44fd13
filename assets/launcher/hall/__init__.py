"""The hall of cabinets."""

from assets.bakery.recipes import Recipe
from assets.launcher.hall import castle, coin, lighting, neon, plain, room, sea, signs, tin


def recipes() -> list[Recipe]:
    parts = (lighting, signs, coin, sea, castle, tin, plain)
    return [
        room.backdrop(),
        *neon.recipes(),
        *(recipe for part in parts for recipe in part.recipes()),
    ]
