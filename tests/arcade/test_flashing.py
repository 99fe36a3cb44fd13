"""No part of any game's busiest stage flashes more than three times a second."""

import pygame
import pytest

from game.arcade.catalogue import GAMES
from game.engine.geometry import PICTURE_SIZE
from game.engine.pacer import TICKS_PER_SECOND
from tests.gallery.flashes import FlashMeter
from tests.headless import Headless

SAFE_FLASHES = 3
WATCHED_TICKS = 8 * TICKS_PER_SECOND


@pytest.mark.parametrize(
    ("colour", "side", "flashes", "counted"),
    [("white", 200, 5, 5), ("red", 200, 10, 10), ("white", 200, 2, 2), ("white", 60, 10, 0)],
)
def test_the_meter_counts_a_lamp_that_is_large_enough(colour, side, flashes, counted):
    canvas, meter, period = pygame.Surface(PICTURE_SIZE), FlashMeter(), TICKS_PER_SECOND // flashes
    for tick in range(2 * TICKS_PER_SECOND):
        canvas.fill(colour if tick % period < period / 2 else "black", (100, 100, side, side))
        meter.watch(canvas)
    assert meter.most_a_second == counted


@pytest.mark.usefixtures("baked")
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.address)
def test_each_demo_is_within_the_limit(game):
    arcade, meter = Headless(f"{game.address}/demo"), FlashMeter()
    while arcade.state()["screen"] != "play":
        pass
    for _ in range(WATCHED_TICKS):
        arcade.run_frames(1)
        meter.watch(arcade.canvas)
    assert meter.most_a_second <= SAFE_FLASHES
