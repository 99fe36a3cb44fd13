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
    sprays,
    thrown,
    weather,
)


def recipes() -> list[Recipe]:
    subjects = (hits, shots, bombs, blasts, clouds, weather, sprays, thrown, auras, flourishes)
    return [recipe for subject in subjects for recipe in subject.recipes()]
