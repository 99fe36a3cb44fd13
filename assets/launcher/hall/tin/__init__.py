"""Tower Defender's cabinet, a wind-up tin toy."""

from assets.bakery.recipes import Sprite
from assets.launcher.hall.tin import attract
from assets.launcher.hall.tin.cabinet import cabinet


def recipes() -> list[Sprite]:
    return [*cabinet().recipes(), *attract.recipes()]
