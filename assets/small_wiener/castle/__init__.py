"""The clockwork castle: its distances, its terrain, its decor, and the props that Art can use."""

from assets.bakery.recipes import Recipe
from assets.small_wiener.castle import (
    clockwork,
    furnishings,
    growth,
    ironwork,
    lamps,
    masonry,
    props,
    sky,
    skyline,
    title,
    walls,
)
from assets.small_wiener.castle.theme import CASTLE, Theme


def recipes() -> list[Recipe]:
    return [*_scenery(CASTLE), *props.sprites(), title.backdrop(CASTLE)]


def _scenery(theme: Theme) -> list[Recipe]:
    subjects = (skyline, walls, clockwork, masonry, growth, ironwork, lamps, furnishings)
    return [sky.backdrop(theme), *(each for subject in subjects for each in subject.sprites(theme))]
