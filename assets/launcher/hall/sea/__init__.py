"""Man Over Board's cabinet, in cut paper."""

from assets.bakery.recipes import Sprite
from assets.launcher.hall.lighting import lit_and_shaded
from assets.launcher.hall.sea import attract, cabinet
from game.arcade.catalogue import MAN_OVER_BOARD


def sprites() -> list[Sprite]:
    return [
        *lit_and_shaded(MAN_OVER_BOARD.package, cabinet.drawing(), cabinet.SCREEN),
        cabinet.ornament(),
        *attract.sprites(),
    ]
