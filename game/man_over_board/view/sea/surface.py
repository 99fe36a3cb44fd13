"""All that moves from the waves up."""

from typing import NamedTuple

import pygame

from game.kit.sprites import Pictures
from game.man_over_board.content.layout import WATERLINE_Y
from game.man_over_board.content.stages import Stage
from game.man_over_board.view.sea.motion import (
    Fixture,
    Layer,
    Swinger,
    Travellers,
    draw_gliding,
    namer,
)


class Roller(NamedTuple):
    """A tile repeated across the picture, rolling to the right."""

    name: str
    ticks_per_pixel: float

    def sprite_names(self) -> tuple[str, ...]:
        return (self.name,)

    def draw(self, canvas: pygame.Surface, pictures: Pictures, tick: int) -> None:
        steps = pictures.frames(self.name)
        tile_width = steps[0].width
        rolled = tick / self.ticks_per_pixel % tile_width
        for left in range(-tile_width, canvas.get_width(), tile_width):
            draw_gliding(canvas, steps, left + rolled)


class Rain(NamedTuple):
    """A tile that falls aslant, in pixels a tick, as far as the water."""

    name: str
    drift: int
    fall: int

    def sprite_names(self) -> tuple[str, ...]:
        return (self.name,)

    def draw(self, canvas: pygame.Surface, pictures: Pictures, tick: int) -> None:
        tile, whole = pictures.sprite(self.name), canvas.get_clip()
        left, top = tick * self.drift % tile.width, tick * self.fall % tile.height
        canvas.set_clip(whole.clip(0, 0, canvas.get_width(), WATERLINE_Y))
        for x in range(left - tile.width, canvas.get_width(), tile.width):
            for y in range(top - tile.height, WATERLINE_Y, tile.height):
                tile.draw(canvas, x, y)
        canvas.set_clip(whole)


class Surface(NamedTuple):
    """One stage's layers, from back to front. Lightning strikes between the sky and the rest."""

    sky: tuple[Layer, ...]
    before_the_sky: tuple[Layer, ...]
    crest: Layer
    """Passes in front of the swimmer."""
    frills: tuple[Layer, ...]
    """Those of the others that the barest picture does without."""


STARS = ((204, 22), (296, 48), (352, 16), (418, 62), (474, 24), (716, 20), (770, 84), (58, 88))
LAMP = Swinger("sea-lamp", period_ticks=200)
CALM_TICKS_PER_PIXEL = (6, 4, 3, 2)
ROUGH_TICKS_PER_PIXEL = (2, 1, 2 / 3, 1 / 2)


def _waves(stage: Stage, ticks_per_pixel: tuple[float, ...]) -> list[Roller]:
    """From the horizon forward, and last the crest, which rolls with the front wave."""
    places = ("far", "middle", "near", "front", "crest")
    paces = (*ticks_per_pixel, ticks_per_pixel[-1])
    return [
        Roller(namer(stage)(f"wave-{place}"), pace)
        for place, pace in zip(places, paces, strict=True)
    ]


def _boat_and_ring(stage: Stage, period_ticks: int) -> list[Swinger]:
    return [Swinger(namer(stage)(subject), period_ticks) for subject in ("boat", "life-ring")]


def _dusk() -> Surface:
    name = namer(Stage.DUSK)
    far, middle, near, front, crest = _waves(Stage.DUSK, CALM_TICKS_PER_PIXEL)
    boat, ring = _boat_and_ring(Stage.DUSK, period_ticks=170)
    flock = (
        Swinger(name("bird-near"), 52),
        Swinger(name("bird-far"), 44, x=26, y=-12, phase=0.3),
        Swinger(name("bird-far"), 47, x=-24, y=-14, phase=0.7),
    )
    birds = Travellers(flock, start_x=420, y=38, ticks_per_pixel=2, lap_length=1200)
    sunglow = Fixture(name("sunglow"))
    glitter = Swinger(name("glitter"), period_ticks=110)
    return Surface(
        (LAMP, birds),
        (far, sunglow, boat, middle, glitter, near, ring, front),
        crest,
        frills=(birds, glitter, sunglow),
    )


def _night() -> Surface:
    name = namer(Stage.NIGHT)
    far, middle, near, front, crest = _waves(Stage.NIGHT, CALM_TICKS_PER_PIXEL)
    boat, ring = _boat_and_ring(Stage.NIGHT, period_ticks=170)
    stars = [Swinger(name("star"), 120 + y, x, y, phase=x / 100) for x, y in STARS]
    beam = Swinger(name("beam"), period_ticks=420)
    glitter = Swinger(name("glitter"), period_ticks=110)
    return Surface(
        (*stars, beam, LAMP),
        (far, boat, middle, near, glitter, ring, front),
        crest,
        frills=(*stars, beam, glitter),
    )


def _storm() -> Surface:
    name = namer(Stage.STORM)
    far, middle, near, front, crest = _waves(Stage.STORM, ROUGH_TICKS_PER_PIXEL)
    boat, ring = _boat_and_ring(Stage.STORM, period_ticks=116)
    rain = Rain(name("rain"), drift=5, fall=10)
    far_cloud = Roller(name("cloud-far"), 2)
    return Surface(
        (far_cloud, LAMP),
        (Roller(name("cloud-near"), 1), far, boat, middle, near, ring, rain, front),
        crest,
        frills=(far_cloud, rain),
    )


SURFACES = {Stage.DUSK: _dusk(), Stage.NIGHT: _night(), Stage.STORM: _storm()}
