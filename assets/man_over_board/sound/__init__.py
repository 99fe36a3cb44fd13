"""The theme, the band that plays it, and the sound effects."""

from assets.bakery.recipes import Recipe
from assets.man_over_board.sound import effects, instruments, tune


def recipes() -> list[Recipe]:
    return [*instruments.sounds(), *effects.sounds(), tune.theme()]
