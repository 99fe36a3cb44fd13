"""What each cabinet does by itself: a demonstration on its screen, and one moving ornament."""

import math
from typing import Protocol

import pygame

from game.arcade.catalogue import MAN_OVER_BOARD, SMALL_WIENER, TOWER_DEFENDER, Listing
from game.arcade.content.hall import PARAPET_REPEAT
from game.arcade.content.palette import CREAM, GOLD, LILAC
from game.kit.easing import ease_out, mix
from game.kit.sprites import Pictures, looped, once
from game.kit.text import Align, Typeface


class Attraction(Protocol):
    """Everything here depends on the tick alone."""

    def draw_screen(self, canvas: pygame.Surface, x: int, y: int, tick: int) -> None:
        """Around the screen's centre. The caller clips it."""

    def draw_flash(self, canvas: pygame.Surface, x: int, y: int, tick: int) -> None:
        """Over the screen, for a player who has flashes on."""

    def ornament_pose(self, tick: int, /) -> float:
        """From 0 to 1, through the ornament's frames."""


def attractions(pictures: Pictures, typeface: Typeface) -> dict[Listing, Attraction]:
    return {
        MAN_OVER_BOARD: _Sea(pictures, typeface),
        SMALL_WIENER: _Castle(pictures),
        TOWER_DEFENDER: _Tabletop(pictures),
    }


class _Sea:
    """He rises while a word is typed, and flails downward until the next."""

    WORDS = ("paddle", "breathe", "splash")
    TYPING_TICKS, SINKING_TICKS = 120, 70

    def __init__(self, pictures: Pictures, typeface: Typeface) -> None:
        self._pictures = pictures
        self._typeface = typeface

    def ornament_pose(self, tick: int) -> float:
        return 0.5 + 0.5 * math.sin(tick / 24)

    def draw_screen(self, canvas: pygame.Surface, x: int, y: int, tick: int) -> None:
        frames = self._pictures.frames
        lap, age = divmod(tick, self.TYPING_TICKS + self.SINKING_TICKS)
        frames("sea-water")[0].draw(canvas, x, y)
        frames("sea-surf")[0].draw(canvas, x - tick // 4 % 28, y)
        looped(frames("sea-fish"), tick / 20).draw(canvas, x + 100 - tick / 2 % 260, y + 16)
        if age < self.TYPING_TICKS:
            swimmer, height = looped(frames("sea-stroke"), age / 40), age / self.TYPING_TICKS
        else:
            swimmer = looped(frames("sea-sink"), age / 28)
            height = 1 - (age - self.TYPING_TICKS) / self.SINKING_TICKS
        depth = 4 + 9 * math.cos(math.pi * height)
        swimmer.draw(canvas, x - 6, y + depth)
        for index in range(3):
            rise = (tick / 70 + index / 3) % 1
            drift = 28 + 3 * math.sin(rise * 7 + index)
            once(frames("sea-bubble"), rise).draw(canvas, x + drift, y + mix(-10, -38, rise))
        word = self.WORDS[lap % len(self.WORDS)]
        typed = word[: 1 + len(word) * age // self.TYPING_TICKS]
        left = x - self._typeface.sprite(word, CREAM).width // 2
        self._typeface.sprite(word, LILAC, Align.LEFT).draw(canvas, left, y + 49)
        self._typeface.sprite(typed, GOLD, Align.LEFT).draw(canvas, left, y + 49)

    def draw_flash(self, canvas: pygame.Surface, x: int, y: int, tick: int) -> None:
        """Nothing flashes under water."""


class _Castle:
    """He runs until he meets a rat, and sends it flying."""

    RUN_TICKS, SPEED = 96, 2
    STRIKE_FRAMES = (0,) * 5 + (1,) * 13 + (2,) * 3 + (3,) * 12 + (4,) * 11
    """The frame for each tick: a long wind-up, a quick swing, and a held blow."""
    BLOW_TICK = RUN_TICKS + STRIKE_FRAMES.index(3)
    LAP_TICKS = RUN_TICKS + len(STRIKE_FRAMES)
    GROUND = 40

    def __init__(self, pictures: Pictures) -> None:
        self._pictures = pictures

    def ornament_pose(self, tick: int) -> float:
        return tick / 36 % 1

    def draw_screen(self, canvas: pygame.Surface, x: int, y: int, tick: int) -> None:
        frames = self._pictures.frames
        age, ground = tick % self.LAP_TICKS, y + self.GROUND
        still_to_run = self.SPEED * max(0, self.RUN_TICKS - age)
        frames("castle-night")[0].draw(canvas, x, y)
        frames("castle-parapet")[0].draw(canvas, x - -still_to_run % PARAPET_REPEAT, ground)
        since_blow = age - self.BLOW_TICK
        if since_blow < 0:
            rat_x = x + 50 + still_to_run - since_blow / 2
            looped(frames("castle-rat"), age / 16).draw(canvas, rat_x, ground)
        else:
            rat = once(frames("castle-rat-struck"), since_blow / 18)
            rat.draw(canvas, x + 50 + since_blow, ground - 5 * since_blow)
        if still_to_run:
            dog = looped(frames("castle-run"), age / 32)
        else:
            dog = frames("castle-strike")[self.STRIKE_FRAMES[age - self.RUN_TICKS]]
        dog.draw(canvas, x - 16, ground)

    def draw_flash(self, canvas: pygame.Surface, x: int, y: int, tick: int) -> None:
        progress = (tick % self.LAP_TICKS - self.BLOW_TICK) / 9
        if 0 <= progress < 1:
            clash = once(self._pictures.frames("castle-clash"), progress)
            clash.draw(canvas, x + 44, y + self.GROUND - 16)


class _Tabletop:
    """A queue of peeps, each popped as it reaches the front."""

    PEEPS = ("tin-walker", "tin-runner", "tin-flyer")
    TICKS_APART, SPACING = 88, 44
    SHOT_TICKS, POP_TICKS, PRIZE_TICKS = 8, 15, 44
    FRONT = (8, 26)

    def __init__(self, pictures: Pictures) -> None:
        self._pictures = pictures

    def ornament_pose(self, tick: int) -> float:
        return tick / 56 % 1

    def draw_screen(self, canvas: pygame.Surface, x: int, y: int, tick: int) -> None:
        frames = self._pictures.frames
        popped, since_pop = divmod(tick, self.TICKS_APART)
        since_shot = (tick + self.SHOT_TICKS) % self.TICKS_APART
        front_x, path_y = x + self.FRONT[0], y + self.FRONT[1]
        frames("tin-table")[0].draw(canvas, x, y)
        for place in (3, 2, 1):
            peep = frames(self.PEEPS[(popped + place) % len(self.PEEPS)])
            behind = self.SPACING * (place - since_pop / self.TICKS_APART)
            looped(peep, tick / 30 + (popped + place) / 3).draw(canvas, front_x + behind, path_y)
        if since_shot < self.SHOT_TICKS:
            flown = since_shot / self.SHOT_TICKS
            frames("tin-shot")[0].draw(canvas, mix(x - 20, front_x, flown), y + mix(4, 9, flown))
        once(frames("tin-tower"), since_shot / 12).draw(canvas, x - 50, y + 36)
        if since_pop < self.PRIZE_TICKS:
            lift = 16 + 26 * ease_out(since_pop / self.PRIZE_TICKS)
            frames("tin-prize")[0].draw(canvas, front_x, path_y - lift)
        if since_pop < self.POP_TICKS:
            once(frames("tin-scrap"), since_pop / self.POP_TICKS).draw(canvas, front_x, path_y - 15)

    def draw_flash(self, canvas: pygame.Surface, x: int, y: int, tick: int) -> None:
        progress = tick % self.TICKS_APART / self.POP_TICKS
        if progress < 1:
            burst = once(self._pictures.frames("tin-burst"), progress)
            burst.draw(canvas, x + self.FRONT[0], y + self.FRONT[1] - 15)
