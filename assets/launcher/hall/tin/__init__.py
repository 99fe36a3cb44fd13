"""Tower Defender's cabinet, a wind-up tin toy."""

from assets.bakery.recipes import Sprite
from assets.launcher.hall.lighting import lit_and_shaded
from assets.launcher.hall.tin import attract, cabinet
from game.arcade.catalogue import TOWER_DEFENDER


def sprites() -> list[Sprite]:
    return [
        *lit_and_shaded(TOWER_DEFENDER.package, cabinet.drawing(), cabinet.SCREEN),
        cabinet.ornament(),
        *attract.sprites(),
    ]
