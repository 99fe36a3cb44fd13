"""Felt Meadow: green felt, a stitched road and woods of cut cloth."""

from assets.bakery.recipes import Recipe
from assets.tower_defender.tabletops.meadow import (
    decals,
    ground,
    keep,
    plots,
    sights,
    toybox,
    toys,
    trees,
    water,
)


def recipes() -> list[Recipe]:
    subjects = (ground, water, plots, decals, trees, toys, toybox, keep, sights)
    return [recipe for subject in subjects for recipe in subject.recipes()]
