"""The sea at sunset: one grained backdrop of all that keeps still, and sprites for all that moves.

A sprite that belongs in one place, such as the boat, is drawn there in the picture's own
coordinates, so the game draws it at (0, 0) and it cannot slip against the backdrop.
"""

from assets.bakery.recipes import Backdrop, Bounds, Recipe
from assets.man_over_board.sea import boat, fish, floor, plants, reef, sky, water, waves, whale
from assets.man_over_board.sea.stage import HEIGHT, WIDTH


def recipes() -> list[Recipe]:
    scenery = sky.scenery() + water.scenery() + reef.scenery() + floor.scenery()
    return [
        Backdrop("sea-backdrop", scenery, Bounds(0, 0, WIDTH, HEIGHT), grain=0.018),
        *sky.sprites(),
        *waves.sprites(),
        *boat.sprites(),
        *whale.sprites(),
        *fish.sprites(),
        *plants.sprites(),
    ]
