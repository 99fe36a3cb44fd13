"""Cotton Winter: a lilac quilt at dusk, a gingerbread road and firs in cotton wool."""

from assets.bakery.recipes import Recipe
from assets.tower_defender.tabletops.winter import (
    decals,
    ground,
    keep,
    plots,
    toybox,
    toys,
    trees,
    water,
)


def recipes() -> list[Recipe]:
    subjects = (ground, water, plots, decals, trees, toys, toybox, keep)
    return [recipe for subject in subjects for recipe in subject.recipes()]
