"""Sand Tray: raked sand, a boardwalk of lolly sticks and groves of paper palms."""

from assets.bakery.recipes import Recipe
from assets.tower_defender.tabletops.shore import (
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
