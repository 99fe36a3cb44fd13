"""Art's portrait, health and Time, at the top left. What it shows eases after the true values."""

import pygame

from game.kit.pack import Pack
from game.kit.sprites import Frames, Sprite, looped, once
from game.small_wiener.content.combat import FULL_METER
from game.small_wiener.content.palette import MOON
from game.small_wiener.content.stats import HP_PER_LINK
from game.small_wiener.rules.body import approach
from game.small_wiener.rules.state import Art

QUARTERS = 4
METER_PER_QUARTER = FULL_METER // QUARTERS

PORTRAIT_X, PORTRAIT_Y = 50, 48
LINKS_X, LINKS_Y, LINK_PITCH = 98, 28, 36
CELLS_X, CELLS_Y, CELL_PITCH = 92, 55, 40

WINCE_TICKS = 30
SHAKE_PIXELS = (-3, 3, -2, 2, -1, 1)
"""The portrait's offset as a wince begins, each for two ticks."""
FLASH_TICKS = 16
FLASH_OPACITIES = (1.0, 0.7, 0.4, 0.15)
REFUSAL_TICKS = 48
REFUSAL_BLINK_TICKS = 24
SHINE_TICKS_PER_CELL = 9
SHINE_PERIOD_TICKS = 80
METER_PER_COG_TOOTH = 5


class Hud:
    """Its first update is shown at once, so that no room begins with a wince or a flash."""

    def __init__(self, pack: Pack) -> None:
        self._pictures = pack.pictures
        self._links = 0
        self._tick = 0
        self._hp = 0
        self._shown_hp = self._trail_hp = self._shown_meter = self._cog_teeth = 0.0
        self._hurt_at = -WINCE_TICKS
        self._filled_at = [-FLASH_TICKS] * QUARTERS
        self._refused_at = -REFUSAL_TICKS
        self._refused_cost = 0

    def update(self, art: Art) -> None:
        if self._tick == 0:
            self._shown_hp, self._shown_meter = art.hp, art.meter
        self._tick += 1
        self._links = art.full_hp // HP_PER_LINK
        self._follow_health(art.hp)
        self._follow_meter(art.meter)

    def refuse(self, cost: int) -> None:
        """Outlines the quarters that a Time Cancel needed. `cost` is in points of meter."""
        self._refused_at, self._refused_cost = self._tick, cost

    def draw(self, canvas: pygame.Surface) -> None:
        self._draw_health(canvas)
        self._draw_meter(canvas)
        self._draw_portrait(canvas)

    def _follow_health(self, hp: int) -> None:
        if hp < self._hp:
            self._hurt_at = self._tick
        self._hp = hp
        self._shown_hp = min(hp, _eased(self._shown_hp, hp, fastest=3))
        if self._tick - self._hurt_at >= WINCE_TICKS:
            self._trail_hp = _eased(self._trail_hp, hp, fastest=1.5)
        self._trail_hp = max(self._trail_hp, self._shown_hp)

    def _follow_meter(self, meter: int) -> None:
        before = self._shown_meter
        self._shown_meter = _eased(before, meter, fastest=4 if meter > before else 12)
        gain = max(0, self._shown_meter - before)
        # At half a tooth a tick, the cog would seem to turn backward.
        self._cog_teeth += min(1 / 3, gain / METER_PER_COG_TOOTH)
        for quarter in range(QUARTERS):
            if before < (quarter + 1) * METER_PER_QUARTER <= self._shown_meter:
                self._filled_at[quarter] = self._tick

    def _draw_health(self, canvas: pygame.Surface) -> None:
        sprite, frames = self._pictures.sprite, self._pictures.frames
        for place in range(-1, self._links):
            sprite("hud-rack").draw(canvas, LINKS_X + place * LINK_PITCH, LINKS_Y)
        sprite("hud-rack-end").draw(canvas, LINKS_X + self._links * LINK_PITCH, LINKS_Y)
        for place in range(self._links):
            x = LINKS_X + place * LINK_PITCH
            sprite("hud-link-socket").draw(canvas, x, LINKS_Y)
            for name, hp in (("hud-link-trail", self._trail_hp), ("hud-link", self._shown_hp)):
                _gauge(frames(name), hp - place * HP_PER_LINK).draw(canvas, x, LINKS_Y)

    def _draw_meter(self, canvas: pygame.Surface) -> None:
        for quarter in range(QUARTERS):
            self._draw_cell(canvas, quarter)
        is_spendable = self._shown_meter >= METER_PER_QUARTER
        label = self._pictures.frames("hud-time")[is_spendable + self._is_full]
        label.draw(canvas, CELLS_X + QUARTERS * CELL_PITCH + 5, CELLS_Y)

    def _draw_cell(self, canvas: pygame.Surface, quarter: int) -> None:
        frames, x = self._pictures.frames, CELLS_X + quarter * CELL_PITCH
        self._pictures.sprite("hud-cell-socket").draw(canvas, x, CELLS_Y)
        if self._is_wanted(quarter):
            self._pictures.sprite("hud-cell-wanted").draw(canvas, x, CELLS_Y)
        fill = _gauge(frames("hud-cell"), self._shown_meter - quarter * METER_PER_QUARTER)
        fill.draw(canvas, x, CELLS_Y)
        shine = self._tick % SHINE_PERIOD_TICKS / SHINE_TICKS_PER_CELL - quarter
        if self._is_full and 0 <= shine < 1:
            once(frames("hud-cell-shine"), shine).draw(canvas, x, CELLS_Y)
        if (age := self._tick - self._filled_at[quarter]) < FLASH_TICKS:
            opacity = FLASH_OPACITIES[age * len(FLASH_OPACITIES) // FLASH_TICKS]
            frames("hud-cell")[-1].silhouette(MOON, opacity).draw(canvas, x, CELLS_Y)

    def _draw_portrait(self, canvas: pygame.Surface) -> None:
        age = self._tick - self._hurt_at
        x = PORTRAIT_X + (SHAKE_PIXELS[age // 2] if age < 2 * len(SHAKE_PIXELS) else 0)
        looped(self._pictures.frames("hud-cog"), self._cog_teeth).draw(canvas, x, PORTRAIT_Y)
        self._pictures.frames("hud-portrait")[age < WINCE_TICKS].draw(canvas, x, PORTRAIT_Y)

    @property
    def _is_full(self) -> bool:
        return self._shown_meter >= FULL_METER

    def _is_wanted(self, quarter: int) -> bool:
        age = self._tick - self._refused_at
        is_lit = age < REFUSAL_TICKS and age % REFUSAL_BLINK_TICKS < REFUSAL_BLINK_TICKS * 2 / 3
        return is_lit and quarter * METER_PER_QUARTER < self._refused_cost


def _eased(shown: float, target: float, fastest: float) -> float:
    """One tick's step. It slows as it nears, but does arrive."""
    return approach(shown, target, min(fastest, 0.3 + abs(target - shown) * 0.2))


def _gauge(frames: Frames, points: float) -> Sprite:
    """There is a frame for each whole number of points, from none."""
    return frames[max(0, min(len(frames) - 1, int(points)))]
