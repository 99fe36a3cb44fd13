"""The launcher's picture: a row of cabinets in a dark hall, with a spotlight on one."""

import math
from collections.abc import Callable, Sequence

import pygame

from game.arcade.catalogue import GAMES
from game.arcade.content import hall as layout
from game.arcade.content.hall import FLOOR_Y
from game.arcade.content.palette import CREAM, INK, LILAC
from game.arcade.launcher.exhibit import Exhibit
from game.arcade.launcher.hall_attract import Attraction, attractions
from game.arcade.launcher.plain_cabinet import InsertCoin, marquee_lettering
from game.arcade.launcher.row import Row
from game.kit.easing import clamped, ease_out, mix
from game.kit.pack import Pack
from game.kit.sprites import Frames, looped, once
from game.kit.text import Typeface

PITCH_SIZE, SMALL_SIZE = 20, 16

FADE_TICKS = 14
CHASE_TICKS = 36
"""How often each bulb lights: well under three times a second."""
GLINT_TICKS, GLINT_EVERY_TICKS = 24, 100
DUST_MOTES = 14


class Hall:
    """Draws the hall. It knows nothing of input, and makes no sound."""

    def __init__(self, pack: Pack, typeface: Callable[[int], Typeface]) -> None:
        self._pictures = pack.pictures
        self._pitch_type, self._small_type = typeface(PITCH_SIZE), typeface(SMALL_SIZE)
        shows = attractions(pack.pictures, self._small_type)
        plain_show = InsertCoin(pack.pictures, self._small_type)
        self.row = Row(len(GAMES))
        self._cabinets: list[Exhibit] = []
        for index, game in enumerate(GAMES):
            is_plain = f"{game.package}-lit" not in pack.pictures
            art = layout.PLAIN_CABINET if is_plain else game.package
            lettering = marquee_lettering(game.name, typeface) if is_plain else None
            show = shows.get(game, plain_show)
            self._cabinets.append(Exhibit(game, art, lettering, show, self.row.x_of(index)))
        self._tick = 0
        self._flashes = False

    def update(self, focus: int | None, *, flashes: bool) -> None:
        """Once a tick. `focus` is None while no cabinet has it."""
        self._tick += 1
        self._flashes = flashes
        if focus is not None:
            self.row.bring_into_view(focus)
        self.row.update()
        for index, cabinet in enumerate(self._cabinets):
            cabinet.x = self.row.x_of(index)
            cabinet.warmth = clamped(cabinet.warmth + (1 if index == focus else -1) / FADE_TICKS)
            cabinet.ticks_since_coin += 1

    def insert_coin(self, index: int) -> None:
        self._cabinets[index].ticks_since_coin = 0

    def draw(self, canvas: pygame.Surface, progress: Sequence[str]) -> None:
        """`progress` has a text for each cabinet."""
        self._pictures.sprite("hall").draw(canvas)
        captioned = zip(self._cabinets, progress, strict=True)
        in_sight = [pair for index, pair in enumerate(captioned) if self.row.is_in_sight(index)]
        for cabinet, _ in in_sight:
            self._draw_spotlight(canvas, cabinet)
        self._draw_neon(canvas)
        for cabinet, words in in_sight:
            self._draw_cabinet(canvas, cabinet)
            self._draw_pitch(canvas, cabinet)
            self._draw_plate(canvas, cabinet, words)
            self._draw_coin(canvas, cabinet)

    def _draw_neon(self, canvas: pygame.Surface) -> None:
        x, y = layout.NEON_CENTRE
        self._pictures.sprite("neon").draw(canvas, x, y)
        if not self._flashes:
            return
        _draw_faded(canvas, self._pictures.frames("neon-hum"), math.sin(self._tick / 22), x, y)
        turn, age = divmod(self._tick, GLINT_EVERY_TICKS)
        if age < GLINT_TICKS:
            coin_x = x + layout.NEON_COIN_XS[turn % len(layout.NEON_COIN_XS)]
            glint = once(self._pictures.frames("neon-glint"), age / GLINT_TICKS)
            glint.draw(canvas, coin_x - 7, y - 13)

    def _draw_spotlight(self, canvas: pygame.Surface, cabinet: Exhibit) -> None:
        _draw_faded(canvas, self._pictures.frames("spotlight"), cabinet.light, cabinet.x, FLOOR_Y)
        if not cabinet.is_lit:
            return
        bulbs = self._pictures.frames("bulbs")
        for lit in [looped(bulbs, self._tick / CHASE_TICKS)] if self._flashes else bulbs:
            lit.draw(canvas, cabinet.x, FLOOR_Y)
        motes = self._pictures.frames("dust")
        for index in range(DUST_MOTES):
            fallen = (index / DUST_MOTES + self._tick / 2400) % 1
            across = math.sin(index * 2.4 + self._tick / 260) * mix(24, 160, fallen)
            motes[index % len(motes)].draw(canvas, cabinet.x + across, mix(30, FLOOR_Y, fallen))

    def _draw_cabinet(self, canvas: pygame.Surface, cabinet: Exhibit) -> None:
        name, x = cabinet.art, cabinet.x
        y = FLOOR_Y - round(8 * math.sin(math.pi * clamped(cabinet.jolt)))
        if cabinet.is_lit:
            self._pictures.sprite(f"{name}-outline").draw(canvas, x, y)
        self._draw_screen(canvas, cabinet.attraction, x, y + layout.SCREEN_Y)
        shades = self._pictures.frames(f"{name}-shade")
        darkness = round((1 - cabinet.light) * (len(shades) + 1))
        state = "dim" if darkness > len(shades) else "lit"
        self._pictures.sprite(f"{name}-{state}").draw(canvas, x, y)
        if cabinet.lettering:
            cabinet.lettering.draw(canvas, x, y + layout.MARQUEE_Y)
        ornament = self._pictures.frames(f"{name}-ornament-{state}")
        once(ornament, cabinet.attraction.ornament_pose(self._tick)).draw(canvas, x, y)
        if 0 < darkness <= len(shades):
            shades[darkness - 1].draw(canvas, x, y)

    def _draw_screen(self, canvas: pygame.Surface, attraction: Attraction, x: int, y: int) -> None:
        screen = pygame.Rect((0, 0), layout.SCREEN_SIZE).move_to(center=(x, y))
        outer_clip = canvas.get_clip()
        canvas.set_clip(screen.clip(outer_clip))
        attraction.draw_screen(canvas, x, y, self._tick)
        if self._flashes:
            attraction.draw_flash(canvas, x, y, self._tick)
        canvas.set_clip(outer_clip)

    def _draw_pitch(self, canvas: pygame.Surface, cabinet: Exhibit) -> None:
        y = FLOOR_Y + layout.PITCH_BASELINE_Y
        pitch = self._pitch_type.sprite(cabinet.listing.pitch, CREAM if cabinet.is_lit else LILAC)
        pitch.draw(canvas, cabinet.x, y)
        if cabinet.is_lit:
            reach = pitch.width / 2 + 14 + 2 * math.sin(self._tick / 10) + 24 * (1 - cabinet.light)
            from_left, from_right = self._pictures.frames("pointer")
            from_left.draw(canvas, cabinet.x - reach, y - 6)
            from_right.draw(canvas, cabinet.x + reach, y - 6)

    def _draw_plate(self, canvas: pygame.Surface, cabinet: Exhibit, words: str) -> None:
        y = FLOOR_Y + layout.PLATE_Y
        dark, gilt = self._pictures.frames("plate")
        plate, colour = (gilt, INK) if cabinet.is_lit else (dark, LILAC)
        plate.draw(canvas, cabinet.x, y)
        self._small_type.sprite(words, colour).draw(canvas, cabinet.x, y + 5)

    def _draw_coin(self, canvas: pygame.Surface, cabinet: Exhibit) -> None:
        slot_y = FLOOR_Y + layout.COIN_SLOT_Y
        flown = cabinet.flown
        if flown < 1:
            x = cabinet.x + 56 * (1 - ease_out(flown))
            y = slot_y + 20 * (1 - flown) - 56 * math.sin(math.pi * flown)
            once(self._pictures.frames("coin"), flown).draw(canvas, x, y)
        elif cabinet.jolt < 1:
            once(self._pictures.frames("coin-sparks"), cabinet.jolt).draw(canvas, cabinet.x, slot_y)


def _draw_faded(canvas: pygame.Surface, fade: Frames, strength: float, x: int, y: int) -> None:
    """`fade` runs from faint to full. Below its first frame there is nothing to draw."""
    if (step := round(strength * len(fade))) > 0:
        fade[step - 1].draw(canvas, x, y)
