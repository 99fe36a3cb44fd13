"""The towers' weapons in action: what flies, what it does when it lands, and what it leaves."""

from assets.bakery.recipes import Recipe
from assets.tower_defender.fire import (
    auras,
    blasts,
    bombs,
    clouds,
    flourishes,
    hits,
    shots,
    spectacle,
    sprays,
    thrown,
    weather,
)


def recipes() -> list[Recipe]:
    weapons = (hits, shots, bombs, blasts, clouds, weather, sprays, thrown, auras)
    subjects = (*weapons, flourishes, spectacle)
    return [recipe for subject in subjects for recipe in subject.recipes()]
