"""Small Wiener's cabinet, a clockwork castle."""

from assets.bakery.recipes import Sprite
from assets.launcher.hall.castle import attract
from assets.launcher.hall.castle.cabinet import cabinet


def recipes() -> list[Sprite]:
    return [*cabinet().recipes(), *attract.recipes()]
