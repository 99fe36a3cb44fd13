"""The adventure's gates, hazards and machines, which suit the stone of any area."""

from assets.bakery.recipes import Recipe
from assets.small_wiener.machinery import bathwater, burner, bursts, devices, frail, gates, guns


def recipes() -> list[Recipe]:
    parts = (gates, frail, burner, bathwater, guns, devices, bursts)
    return [sprite for part in parts for sprite in part.sprites()]
