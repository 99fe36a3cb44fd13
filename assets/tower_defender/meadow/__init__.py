"""The meadow: the pieces that `view/ground` lays out from a map, and the landmarks on it."""

from assets.bakery.recipes import Recipe
from assets.tower_defender.meadow import (
    cloth,
    decals,
    keep,
    plots,
    river,
    road,
    toybox,
    toys,
    trees,
)


def recipes() -> list[Recipe]:
    subjects = (cloth, river, road, plots, decals, trees, toys, toybox, keep)
    return [recipe for subject in subjects for recipe in subject.recipes()]
