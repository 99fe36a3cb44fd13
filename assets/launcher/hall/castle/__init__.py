"""Small Wiener's cabinet, a clockwork castle."""

from assets.bakery.recipes import Sprite
from assets.launcher.hall.castle import attract, cabinet
from assets.launcher.hall.lighting import lit_and_shaded
from game.arcade.catalogue import SMALL_WIENER


def sprites() -> list[Sprite]:
    return [
        *lit_and_shaded(SMALL_WIENER.package, cabinet.drawing(), cabinet.SCREEN),
        cabinet.ornament(),
        *attract.sprites(),
    ]
