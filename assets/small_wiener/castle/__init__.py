"""The clockwork castle: its distances, its terrain, its decor, and the props that Art can use."""

from dataclasses import replace

from assets.bakery.recipes import Recipe, Sprite
from assets.small_wiener.castle import (
    baths,
    clockwork,
    dial,
    furnishings,
    growth,
    heirlooms,
    interiors,
    ironwork,
    kitchen,
    lamps,
    masonry,
    pilasters,
    props,
    rookery,
    sky,
    skyline,
    steel,
    title,
    walls,
)
from assets.small_wiener.castle.theme import BATHS, CASTLE, KITCHEN, ROOKERY, Theme


def recipes() -> list[Recipe]:
    subjects = (skyline, walls, growth, lamps, furnishings, heirlooms, dial, steel)
    return [
        sky.backdrop(CASTLE),
        *_fabric(CASTLE),
        *(recipe for subject in subjects for recipe in subject.recipes(CASTLE)),
        *(sprite for theme in (KITCHEN, BATHS, ROOKERY) for sprite in _recoloured_fabric(theme)),
        *kitchen.recipes(KITCHEN),
        *baths.recipes(BATHS),
        *rookery.recipes(ROOKERY),
        *interiors.recipes(),
        *props.recipes(),
        title.backdrop(CASTLE),
    ]


def _fabric(theme: Theme) -> list[Sprite]:
    """What is the same drawing in every area."""
    subjects = (masonry, clockwork, ironwork, pilasters)
    return [
        *(recipe for subject in subjects for recipe in subject.recipes(theme)),
        *growth.creepers(theme),
        furnishings.banner(theme),
    ]


def _recoloured_fabric(theme: Theme) -> list[Sprite]:
    return [
        replace(sprite, recolours=sprite.name.replace(theme.name, CASTLE.name, 1))
        for sprite in _fabric(theme)
    ]
