"""The hall's tune, arranged for each cabinet so that the game can swap on any beat."""

from assets.bakery.recipes import Recipe
from assets.launcher.music import clockwork, rhythm_section, seaside, toy_march
from assets.launcher.music.arrangement import arranged


def recipes() -> list[Recipe]:
    return [
        *rhythm_section.sounds(),
        *seaside.sounds(),
        *clockwork.sounds(),
        *toy_march.sounds(),
        arranged("man_over_board", seaside.BAND),
        arranged("small_wiener", clockwork.BAND),
        arranged("tower_defender", toy_march.BAND),
    ]
