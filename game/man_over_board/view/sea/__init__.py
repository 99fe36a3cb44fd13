"""The sea around the swimmer. The tick and the weather alone decide the picture.

SDL encodes a sprite for the surface that it is drawn on, and again whenever that changes. So
everything here is drawn on the canvas itself, even to prepare it or to dissolve it away.
"""

from collections.abc import Iterator
from functools import cache, cached_property, partial
from itertools import pairwise
from typing import NamedTuple

import pygame

from game.engine.geometry import PICTURE_WIDTH
from game.engine.strain import Detail
from game.kit.easing import clamped
from game.kit.sprites import Pictures, Sprite, once
from game.man_over_board.content.layout import WATERLINE_Y, WORD_STRIP_Y
from game.man_over_board.content.stages import Stage
from game.man_over_board.view.sea.depths import DEPTHS
from game.man_over_board.view.sea.motion import Fixture, Layer, namer
from game.man_over_board.view.sea.surface import SURFACES

BACKDROP_BANDS = 5
BACKDROPS = {
    Stage.DUSK: (Fixture(namer(Stage.DUSK)("backdrop")),),
    **{
        stage: tuple(Fixture(namer(stage)(f"backdrop-{band}")) for band in range(BACKDROP_BANDS))
        for stage in (Stage.NIGHT, Stage.STORM)
    },
}
STAGE_BEFORE = {later: earlier for earlier, later in pairwise(Stage)}

LIGHTNING = namer(Stage.STORM)("lightning")
LIGHTNING_TICKS = 14

ABOVE_THE_WORDS = pygame.Rect(0, 0, PICTURE_WIDTH, WORD_STRIP_Y)
AROUND_THE_CREST = pygame.Rect(0, WATERLINE_Y - 24, PICTURE_WIDTH, 50)


class Weather(NamedTuple):
    """What the sea should look like now."""

    stage: Stage = Stage.DUSK
    arrived: float = 1
    """From 0 to 1: how far this stage has replaced the one before it, if there is one."""
    lightning_ticks: int | None = None
    """Since a bolt struck."""


FAIR = Weather()


class Sea:
    """The scenery, in two parts, for the swimmer to be drawn between."""

    def __init__(self, pictures: Pictures) -> None:
        self._pictures = pictures
        self._unprepared = {stage: self._sprites_of(stage) for stage in Stage}
        self._preparing: Stage | None = None

    def prepare(self, stage: Stage) -> None:
        """Has the next `draw_behind` encode one more of the stage's sprites, out of sight."""
        self._preparing = stage

    def draw_behind(
        self,
        canvas: pygame.Surface,
        tick: int,
        weather: Weather = FAIR,
        detail: Detail = Detail.FULL,
    ) -> None:
        """Paints every pixel of the canvas."""
        if self._preparing and (sprite := next(self._unprepared[self._preparing], None)):
            sprite.prepare(canvas)
        self._preparing = None
        draw = partial(self._draw_scenery, canvas, tick, weather.lightning_ticks, detail)
        if not _is_changing(weather):
            draw(weather.stage)
            return
        draw(STAGE_BEFORE[weather.stage])
        self._leaving.blit(canvas, ABOVE_THE_WORDS, ABOVE_THE_WORDS)
        draw(weather.stage)
        self._lay_leaving_over(canvas, ABOVE_THE_WORDS, weather)

    def draw_in_front(self, canvas: pygame.Surface, tick: int, weather: Weather = FAIR) -> None:
        crest = SURFACES[weather.stage].crest
        if not _is_changing(weather):
            crest.draw(canvas, self._pictures, tick)
            return
        bare = canvas.subsurface(AROUND_THE_CREST).copy()
        SURFACES[STAGE_BEFORE[weather.stage]].crest.draw(canvas, self._pictures, tick)
        self._leaving.blit(canvas, AROUND_THE_CREST, AROUND_THE_CREST)
        canvas.blit(bare, AROUND_THE_CREST)
        crest.draw(canvas, self._pictures, tick)
        self._lay_leaving_over(canvas, AROUND_THE_CREST, weather)

    @cached_property
    def _leaving(self) -> pygame.Surface:
        """The picture as the stage before would have it."""
        return pygame.Surface(ABOVE_THE_WORDS.size).convert()

    def _lay_leaving_over(
        self, canvas: pygame.Surface, area: pygame.Rect, weather: Weather
    ) -> None:
        self._leaving.set_alpha(round(255 * (1 - clamped(weather.arrived))))
        canvas.blit(self._leaving, area, area)

    def _draw_scenery(
        self,
        canvas: pygame.Surface,
        tick: int,
        lightning_ticks: int | None,
        detail: Detail,
        stage: Stage,
    ) -> None:
        behind_lightning, before_it = _layers(stage, detail)
        for layer in behind_lightning:
            layer.draw(canvas, self._pictures, tick)
        if lightning_ticks is not None and lightning_ticks < LIGHTNING_TICKS:
            once(self._pictures.frames(LIGHTNING), lightning_ticks / LIGHTNING_TICKS).draw(canvas)
        for layer in before_it:
            layer.draw(canvas, self._pictures, tick)

    def _sprites_of(self, stage: Stage) -> Iterator[Sprite]:
        sky, before_the_sky, crest, _ = SURFACES[stage]
        layers = (*BACKDROPS[stage], *sky, *before_the_sky, crest, *DEPTHS[stage])
        names = [name for layer in layers for name in layer.sprite_names()]
        if stage is Stage.STORM:
            names.append(LIGHTNING)
        for name in dict.fromkeys(names):
            yield from self._pictures.frames(name)


@cache
def _layers(stage: Stage, detail: Detail) -> tuple[list[Layer], list[Layer]]:
    """Those behind the lightning, and those before it."""
    sky, before_the_sky, _, frills = SURFACES[stage]

    def kept(layers: tuple[Layer, ...]) -> list[Layer]:
        return [layer for layer in layers if detail is not Detail.BARE or layer not in frills]

    return [*BACKDROPS[stage], *kept(sky)], [*kept(before_the_sky), *detail.thinned(DEPTHS[stage])]


def _is_changing(weather: Weather) -> bool:
    return weather.arrived < 1 and weather.stage in STAGE_BEFORE
