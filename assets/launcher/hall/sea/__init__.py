"""Man Over Board's cabinet, in cut paper."""

from assets.bakery.recipes import Sprite
from assets.launcher.hall.sea import attract
from assets.launcher.hall.sea.cabinet import cabinet


def recipes() -> list[Sprite]:
    return [*cabinet().recipes(), *attract.recipes()]
