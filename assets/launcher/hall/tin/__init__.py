"""Tower Defender's cabinet, a wind-up tin toy."""

from assets.bakery.recipes import Sprite
from assets.launcher.hall.tin import attract
from assets.launcher.hall.tin.cabinet import cabinet


def sprites() -> list[Sprite]:
    return [*cabinet().sprites(), *attract.sprites()]
