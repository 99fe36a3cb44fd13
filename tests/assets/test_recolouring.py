import pygame
import pytest

from assets.bakery.oven import bake
from assets.bakery.pictures import FIRST_PIXELS
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.svg import circle
from game.kit.sprites import BYTES_PER_PIXEL, PALETTE_SIZE, Pictures


def eye(name, white, pupil, radius=20, recolours=""):
    frames = [circle((0, 0), radius, white) + circle((x, 0), 6, pupil) for x in (-8, 8)]
    return Sprite(name, frames, Bounds(-24, -24, 48, 48), recolours)


DAY = eye("day", "#FFFFFF", "#0000FF")
NIGHT = eye("night", "#404040", "#FFC800", recolours="day")


@pytest.mark.parametrize("indexed", [False, True])
def test_each_is_drawn_in_its_own_colours(tmp_path, indexed):
    bake([DAY, NIGHT], tmp_path, tmp_path / "cache", lambda name: name == "night", indexed=indexed)
    pygame.display.init()
    canvas = pygame.display.set_mode((48, 48))
    for name, white, pupil in (("day", "#FFFFFF", "#0000FF"), ("night", "#404040", "#FFC800")):
        Pictures(tmp_path).frames(name)[1].draw(canvas, 24, 24)
        assert canvas.get_at((16, 24)) == pygame.Color(white)
        assert canvas.get_at((32, 24)) == pygame.Color(pupil)


def test_it_costs_one_palette(tmp_path):
    sizes = []
    for recipes in ([DAY], [DAY, NIGHT]):
        bake(recipes, tmp_path, tmp_path / "cache", indexed=True)
        sizes.append((tmp_path / FIRST_PIXELS).stat().st_size)
    assert sizes[1] - sizes[0] == PALETTE_SIZE * BYTES_PER_PIXEL


@pytest.mark.parametrize("recipes", [[NIGHT, DAY], [eye("day", "#FFF", "#00F", radius=19), NIGHT]])
def test_a_missing_or_different_original_is_named(tmp_path, recipes):
    with pytest.raises(ValueError, match="'night' recolours 'day'"):
        bake(recipes, tmp_path, tmp_path / "cache", indexed=True)
