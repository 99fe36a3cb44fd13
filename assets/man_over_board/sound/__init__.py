"""The theme in three arrangements, the bands that play it, and the sound effects.

Effects are baked at the levels that the game plays them. Pitched ones share the theme's key, F.
"""

from assets.bakery.recipes import Recipe
from assets.man_over_board.sound import (
    breath,
    effects,
    instruments,
    jingles,
    night,
    sea,
    storm,
    tune,
)


def recipes() -> list[Recipe]:
    return [
        *instruments.sounds(),
        *night.sounds(),
        *storm.sounds(),
        *effects.sounds(),
        *breath.sounds(),
        *sea.sounds(),
        *jingles.sounds(),
        tune.theme(),
        night.theme(),
        storm.theme(),
    ]
