"""The sea at each stage: a grained backdrop of all that keeps still, and sprites for the rest.

A sprite that belongs in one place, such as the boat, is drawn there in the picture's own
coordinates, so the game draws it at (0, 0) and it cannot slip against the backdrop.
"""

from assets.bakery.recipes import Backdrop, Bounds, Recipe
from assets.man_over_board.sea import (
    boat,
    fish,
    floor,
    glitter,
    night_life,
    night_sky,
    plants,
    reef,
    sky,
    storm_sky,
    water,
    waves,
    whale,
)
from assets.man_over_board.sea.palettes import DUSK, NIGHT, STORM, Palette
from assets.man_over_board.sea.stage import HEIGHT, WIDTH

GRAIN = 0.018
BAND_HEIGHT = 120
"""That of the grain's tile, so that the grain runs on from one band to the next."""


def recipes() -> list[Recipe]:
    sunlit = water.scenery() + water.shafts() + reef.scenery()
    dusk = sky.scenery() + sunlit + floor.scenery() + floor.word_strip()
    night = NIGHT.dyed(sunlit) + night_life.scenery() + NIGHT.dyed(floor.scenery())
    storm = STORM.dyed(water.scenery() + reef.scenery() + floor.scenery())
    return [
        Backdrop(DUSK.name("backdrop"), dusk, Bounds(0, 0, WIDTH, HEIGHT), GRAIN),
        *_bands(NIGHT, night_sky.scenery(), night),
        *_bands(STORM, storm_sky.scenery(), storm),
        *sky.recipes(),
        *night_sky.recipes(),
        *storm_sky.recipes(),
        *waves.recipes(),
        *glitter.recipes(),
        *boat.recipes(),
        *water.recipes(),
        *whale.recipes(),
        *fish.recipes(),
        *night_life.recipes(),
        *plants.recipes(),
    ]


def _bands(palette: Palette, above: str, below: str) -> list[Backdrop]:
    """A backdrop that arrives in mid-play is cut up, to be made ready a little at a time."""

    def band(top: int) -> Backdrop:
        bounds = Bounds(0, top, WIDTH, min(BAND_HEIGHT, HEIGHT - top))
        # A filter is slow even out of sight, so a band is given only what can show in it.
        drawing = above if top < water.TOP_Y else ""
        drawing += below + floor.word_strip() if top + BAND_HEIGHT > water.TOP_Y else ""
        return Backdrop(palette.name(f"backdrop-{top // BAND_HEIGHT}"), drawing, bounds, GRAIN)

    return [band(top) for top in range(0, HEIGHT, BAND_HEIGHT)]
