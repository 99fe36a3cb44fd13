"""Everything beyond the room: the sky, two ranks of towers, the arcade, and dust in the air."""

import math

import pygame

from game.engine.dice import Dice
from game.engine.geometry import PICTURE_HEIGHT, PICTURE_WIDTH
from game.engine.strain import Detail
from game.kit.sprites import Frames, looped
from game.small_wiener.content.room import Room
from game.small_wiener.view.scenery.stamps import Art, escapement
from game.small_wiener.view.scenery.survey import dice_for

TOWER_RATES = {"far-towers": 0.1, "near-towers": 0.22}
"""How fast a plane passes, as a share of the camera's speed."""
TOWERS_LEFT_OUT = {Detail.FULL: 0, Detail.THIN: 1, Detail.BARE: 2}
"""How many ranks, from the farthest."""
ARCADE_RATE = 0.55
VERTICAL_SHARE = 0.55
"""Planes sink more slowly than they pass, or one climb would lose the skyline."""

PIER_X = 60
"""When the camera is halfway across a room, so that an arch frames the landmark."""
PIER_STRAY = 70
SKYLINE_STRAY = 90
"""How far either way a room may shift them, so that no two have quite the same view."""
ARCADE_COGS = ((128, 40, 1), (-190, -24, -1))
"""From the middle of a pier: x, y and which way each turns."""


class Distance:
    """The planes are drawn for a camera at the bottom of the room, and sink as it climbs."""

    def __init__(self, art: Art, room: Room) -> None:
        self._sky, self._arcade, self._cog = art("sky")[0], art("arcade")[0], art("great-cog")
        self._towers = [(art(name)[0], rate) for name, rate in TOWER_RATES.items()]
        self._travel_x = max(1, room.width - PICTURE_WIDTH)
        self._travel_y = max(1, room.height - PICTURE_HEIGHT)
        dice = dice_for(room, "distance")
        halfway = round(self._travel_x * ARCADE_RATE / 2)
        self._pier_x = PIER_X + halfway + round(dice.between(-PIER_STRAY, PIER_STRAY))
        self._skyline_x = dice.between(-SKYLINE_STRAY, SKYLINE_STRAY)
        headroom = self._arcade.height - PICTURE_HEIGHT
        self._sinking = min(VERTICAL_SHARE, headroom / (self._travel_y * ARCADE_RATE))

    def draw(self, canvas: pygame.Surface, left: int, top: int, tick: int, detail: Detail) -> None:
        sky, arcade = self._sky, self._arcade
        climbed = self._travel_y - top
        sky.draw(
            canvas,
            (PICTURE_WIDTH - sky.width) * left / self._travel_x,
            (PICTURE_HEIGHT - sky.height) * top / self._travel_y,
        )
        for towers, rate in self._towers[TOWERS_LEFT_OUT[detail] :]:
            passed = round((left - self._travel_x / 2) * rate + self._skyline_x)
            for x in range(-(passed % towers.width), PICTURE_WIDTH, towers.width):
                towers.draw(canvas, x, climbed * self._sinking * rate)
        y = round(climbed * self._sinking * ARCADE_RATE)
        half = arcade.width // 2
        first = (self._pier_x - round(left * ARCADE_RATE) + half) % arcade.width - half
        cog = escapement(self._cog, tick)
        for x in range(first, PICTURE_WIDTH + half, arcade.width):
            for across, down, way in () if detail is Detail.BARE else ARCADE_COGS:
                cog.facing(way).draw(canvas, x + across, y + down)
            arcade.draw(canvas, x, y)


def _motes(count: int) -> list[tuple[float, float, float]]:
    dice = Dice(1)
    return [
        (dice.below(PICTURE_WIDTH), dice.below(PICTURE_HEIGHT), dice.between(0.5, 0.95))
        for _ in range(count)
    ]


MOTES = _motes(8)
"""Where each begins, and its rate."""


def draw_motes(
    canvas: pygame.Surface,
    frames: Frames,
    left: int,
    top: int,
    tick: int,
    detail: Detail = Detail.FULL,
) -> None:
    for x, y, rate in detail.thinned(MOTES):
        looped(frames, tick * rate / 120).draw(
            canvas,
            (x + (tick * 0.2 - left) * rate) % PICTURE_WIDTH,
            (y - (tick * 0.1 + top) * rate + 9 * math.sin(x + tick / 70)) % PICTURE_HEIGHT,
        )
