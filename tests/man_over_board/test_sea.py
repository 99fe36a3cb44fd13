from itertools import combinations, pairwise

import numpy as np
import pygame
import pytest

from game.engine.geometry import PICTURE_SIZE
from game.engine.host import BAKED
from game.kit.sprites import Pictures
from game.man_over_board.content.layout import FLOOR_Y, WATERLINE_Y, WORD_STRIP_Y
from game.man_over_board.content.stages import Stage
from game.man_over_board.view.sea import LIGHTNING_TICKS, Sea, Weather, depths

pytestmark = pytest.mark.usefixtures("baked")

TICK = 500
PREPARING_TICKS = 300
CHANGES = [(Stage.DUSK, Stage.NIGHT), (Stage.NIGHT, Stage.STORM)]


class WatchedCanvas(pygame.Surface):
    """Notes every picture that lands on it."""

    def __init__(self):
        super().__init__(PICTURE_SIZE)
        self.seen = set()

    def blit(self, source, *place):
        touched = super().blit(source, *place)
        if touched:
            self.seen.add(source)
        return touched

    def fblits(self, blits):
        for source, place in blits:
            self.blit(source, place)


def new_sea():
    return Sea(Pictures(BAKED / "man_over_board"))


@pytest.fixture
def sea():
    pygame.display.init()
    pygame.display.set_mode(PICTURE_SIZE)
    return new_sea()


def pixels(canvas):
    return pygame.surfarray.array3d(canvas).astype(int)


def picture(sea, weather, tick=TICK, over="black"):
    canvas = pygame.display.get_surface()
    canvas.fill(over)
    sea.draw_behind(canvas, tick, weather)
    sea.draw_in_front(canvas, tick, weather)
    return pixels(canvas)


@pytest.mark.parametrize("stage", Stage)
@pytest.mark.parametrize("band", [WATERLINE_Y, FLOOR_Y - 30], ids=["waves", "grass"])
def test_the_waves_roll_and_the_grass_sways(sea, stage, band):
    now, later = (picture(sea, Weather(stage, 1), TICK + ticks) for ticks in (0, 30))
    moved = (now != later).any(axis=2)[:, band - 15 : band + 15]
    assert moved.mean() > 0.05


@pytest.mark.usefixtures("sea")
def test_fish_cross_from_left_to_right():
    canvas = pygame.Surface(PICTURE_SIZE, pygame.SRCALPHA)
    pictures = Pictures(BAKED / "man_over_board")

    def place_of(fish, tick):
        canvas.fill((0, 0, 0, 0))
        fish.draw(canvas, pictures, tick)
        return canvas.get_bounding_rect().centerx

    in_sight = [fish for fish in depths._day_fish(Stage.DUSK) if place_of(fish, 0)]
    assert in_sight
    assert all(place_of(fish, 60) > place_of(fish, 0) for fish in in_sight)


@pytest.mark.parametrize("arrived", [0.5, 1])
@pytest.mark.parametrize("stage", Stage)
def test_the_tick_and_the_weather_alone_decide_every_pixel(sea, stage, arrived):
    first = picture(new_sea(), Weather(stage, arrived), over="white")
    picture(sea, Weather(Stage.STORM, 0.2, lightning_ticks=0), tick=77)
    sea.prepare(Stage.NIGHT)
    assert np.array_equal(picture(sea, Weather(stage, arrived)), first)


@pytest.mark.parametrize(("one", "other"), list(combinations(Stage, 2)))
def test_stages_differ_above_and_below_water(sea, one, other):
    change = abs(picture(sea, Weather(one)) - picture(sea, Weather(other))).max(axis=2)
    assert change[:, :WATERLINE_Y].mean() > 30
    assert change[:, WATERLINE_Y:FLOOR_Y].mean() > 30


@pytest.mark.parametrize("arrived", [0.5, 1])
@pytest.mark.parametrize("stage", [Stage.NIGHT, Stage.STORM])
def test_the_word_strip_never_changes(sea, stage, arrived):
    now, at_dusk = picture(sea, Weather(stage, arrived, 0)), picture(sea, Weather())
    assert np.array_equal(now[:, WORD_STRIP_Y:], at_dusk[:, WORD_STRIP_Y:])


@pytest.mark.parametrize(("earlier", "later"), CHANGES)
def test_a_stage_dissolves_in_with_no_jump(sea, earlier, later):
    steps = [Weather(earlier), *(Weather(later, step / 30) for step in range(31))]
    pictures = (picture(sea, weather) for weather in steps)
    assert max(abs(after - before).max() for before, after in pairwise(pictures)) < 20


def test_nothing_comes_before_dusk(sea):
    assert np.array_equal(picture(sea, Weather(arrived=0)), picture(sea, Weather()))


@pytest.mark.parametrize("arrived", [0.5, 1])
@pytest.mark.parametrize("stage", Stage)
def test_nothing_covers_the_eyes_of_a_swimmer_at_the_surface(sea, stage, arrived):
    canvas = pygame.display.get_surface()
    for tick in range(0, 240, 20):
        canvas.fill("black")
        sea.draw_in_front(canvas, tick, Weather(stage, arrived, 0))
        assert not pixels(canvas)[:, : WATERLINE_Y - 12].any()


def test_lightning_only_fades_and_lights_little_of_the_picture(sea):
    unlit = picture(sea, Weather(Stage.STORM))
    lit = [picture(sea, Weather(Stage.STORM, 1, age)) - unlit for age in range(LIGHTNING_TICKS + 1)]
    brightness = [light.sum() for light in lit]
    assert brightness == sorted(brightness, reverse=True)
    assert lit[-2].any()
    assert not lit[-1].any()
    assert lit[0].any(axis=2).mean() < 0.05


@pytest.mark.parametrize(("earlier", "later"), CHANGES)
def test_preparing_leaves_no_sprite_to_encode_when_the_stage_comes(sea, earlier, later):
    canvas = WatchedCanvas()
    for tick in range(PREPARING_TICKS):
        sea.prepare(later)
        sea.draw_behind(canvas, tick, Weather(earlier))
    prepared = set(canvas.seen)
    for tick in range(0, 2000, 7):
        weather = Weather(later, 1, tick % LIGHTNING_TICKS if later is Stage.STORM else None)
        sea.draw_behind(canvas, tick, weather)
        sea.draw_in_front(canvas, tick, weather)
    assert canvas.seen == prepared
