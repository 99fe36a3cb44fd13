"""The adventure's gates, hazards and machines, which suit the stone of any area."""

from assets.bakery.recipes import Recipe
from assets.small_wiener.machinery import bathwater, burner, bursts, devices, frail, gates, guns


def recipes() -> list[Recipe]:
    parts = (gates, frail, burner, bathwater, guns, devices, bursts)
    return [recipe for part in parts for recipe in part.recipes()]
