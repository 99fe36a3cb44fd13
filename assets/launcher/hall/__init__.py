"""The hall of cabinets."""

from assets.bakery.recipes import Recipe
from assets.launcher.hall import castle, coin, lighting, neon, room, sea, signs, tin


def recipes() -> list[Recipe]:
    parts = (lighting, signs, coin, sea, castle, tin)
    return [room.backdrop(), *neon.recipes(), *(s for part in parts for s in part.sprites())]
