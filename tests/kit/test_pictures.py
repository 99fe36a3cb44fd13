"""From a recipe, through the bakery, to pixels on the canvas."""

import pygame
import pytest

from assets.bakery import recipes
from assets.bakery.oven import bake
from assets.bakery.svg import box
from game.kit.particles import Particle, Particles
from game.kit.sprites import Pictures, Sprite, looped, once
from game.kit.text import Align, Typeface

AROUND = recipes.Bounds(-20, -20, 40, 40)
RECIPES = [
    recipes.Sprite("flag", [box((-4, 2), (6, 3), "#f00"), box((0, 0), (2, 2), "#00f")], AROUND),
    recipes.Sprite("glass", [box((0, 0), (4, 4), "#fff", opacity=0.5)], AROUND),
    recipes.Backdrop("wall", box((0, 0), (200, 200), "#888"), recipes.Bounds(0, 0, 200, 200), 0.03),
    recipes.Font("face", "Lilita One"),
]


@pytest.fixture(scope="module", params=[False, True], ids=["plain", "indexed"])
def pack(tmp_path_factory, request):
    folder = tmp_path_factory.mktemp("pack")
    bake(RECIPES, folder, folder / "cache", indexed=request.param)
    return folder


class WatchedCanvas(pygame.Surface):
    def fblits(self, blits):
        self.last_source, _ = blits[-1]
        super().fblits(blits)


@pytest.fixture
def canvas():
    pygame.display.init()
    pygame.font.init()
    return WatchedCanvas((200, 200), 0, pygame.display.set_mode((200, 200)))


def painted(canvas):
    black = pygame.mask.from_threshold(canvas, "black", (1, 1, 1))
    black.invert()
    return black.get_bounding_rects()


def test_a_sprite_is_trimmed_but_still_drawn_by_its_origin(pack, canvas):
    flag = Pictures(pack).sprite("flag")
    flag.draw(canvas, 100, 50)
    assert (flag.width, flag.height) == (6, 3)
    assert painted(canvas) == [pygame.Rect(96, 52, 6, 3)]
    assert canvas.get_at((96, 52)) == pygame.Color("red")


def test_each_frame_has_its_own_colours_and_can_be_mirrored(pack, canvas):
    Pictures(pack).frames("flag")[1].mirrored.draw(canvas, 100, 50)
    assert painted(canvas) == [pygame.Rect(98, 50, 2, 2)]
    assert canvas.get_at((98, 50)) == pygame.Color("blue")


def test_translucency_survives(pack, canvas):
    Pictures(pack).sprite("glass").draw(canvas)
    assert canvas.get_at((1, 1)).r == pytest.approx(128, abs=2)


def test_a_stamp_lands_where_its_sprite_would(pack, canvas):
    surface, left, top = Pictures(pack).sprite("flag").stamp
    canvas.fblits([(surface, (100 + left, 50 + top))])
    assert painted(canvas) == [pygame.Rect(96, 52, 6, 3)]


def test_fading_multiplies_opacity_and_leaves_the_original_alone(pack, canvas):
    glass = Pictures(pack).sprite("glass")
    glass.faded(0.5).draw(canvas)
    glass.draw(canvas, 10)
    assert [canvas.get_at((x, 1)).r for x in (1, 11)] == pytest.approx([64, 128], abs=2)


def test_joined_sprites_keep_their_origins_and_the_later_lies_on_top(pack, canvas):
    red, blue = Pictures(pack).frames("flag")
    Sprite.joined([(red, 0, 0), (blue, -4, 2), (blue, 20, -10)]).draw(canvas, 100, 50)
    assert sorted(painted(canvas)) == [pygame.Rect(96, 52, 6, 3), pygame.Rect(120, 40, 2, 2)]
    assert [canvas.get_at((x, 52)) for x in (97, 98)] == [pygame.Color("blue"), pygame.Color("red")]


@pytest.mark.parametrize(("wider", "taller"), [(0, 0), (30, 0), (7, 20)])
def test_stretching_grows_the_middle_and_keeps_the_corners(pack, canvas, wider, taller):
    red, blue = Pictures(pack).frames("flag")
    panel = Sprite.joined([(red, 4, -2), (red, 4, 1), (blue, 0, 0), (blue, 4, 4)])
    panel.stretched(wider, taller).draw(canvas, 10, 10)
    assert painted(canvas) == [pygame.Rect(10, 10, 6 + wider, 6 + taller)]
    corners = pygame.mask.from_threshold(canvas, "blue", (1, 1, 1)).get_bounding_rects()
    assert corners == [pygame.Rect(10, 10, 2, 2), pygame.Rect(14 + wider, 14 + taller, 2, 2)]


@pytest.mark.usefixtures("canvas")
def test_wrapping_fills_each_line_and_never_splits_a_word(pack):
    face = Typeface(pack / "face.ttf", 20)
    width = face.width_of("one two")
    assert face.wrapped("one two  a incomprehensible b", width) == [
        "one two",
        "a",
        "incomprehensible",
        "b",
    ]
    assert face.wrapped("one two", width - 1) == ["one", "two"]
    assert face.wrapped("", width) == []


def test_every_sprite_and_text_is_run_length_encoded(pack, canvas):
    text = Typeface(pack / "face.ttf", 20).sprite("Hello", "white")
    for sprite in (Pictures(pack).sprite("glass"), text):
        sprite.draw(canvas, 50, 50)
        assert canvas.last_source.get_flags() & pygame.RLEACCEL


def test_a_backdrop_has_faint_grain_all_over(pack, canvas):
    Pictures(pack).sprite("wall").draw(canvas)
    far_corner = [canvas.get_at((x, 199)).r for x in range(130, 200)]
    assert len(set(far_corner)) > 3
    assert sum(far_corner) / len(far_corner) == pytest.approx(0x88, abs=4)


def test_text_is_rendered_once_and_stands_on_its_baseline(pack, canvas):
    face = Typeface(pack / "face.ttf", 40)
    assert face.sprite("H", "white", Align.LEFT) is face.sprite("H", "white", Align.LEFT)
    face.sprite("H", "white", Align.LEFT).draw(canvas, 50, 100)
    (letter,) = painted(canvas)
    assert (letter.left, letter.bottom) == pytest.approx((51, 100), abs=2)


def test_a_loop_wraps_and_a_single_play_holds_its_ends():
    assert [looped("ab", cycles) for cycles in (0, 0.5, 1, 7.75)] == list("abab")
    assert [once("ab", progress) for progress in (-1, 0.49, 0.5, 9)] == list("aabb")


def test_particles_travel_expire_and_are_capped(pack, canvas):
    particles, dot = Particles(cap=2), Pictures(pack).frames("flag")[1:]
    for y in (10, 20, 30):
        particles.add(Particle(dot, (0, y), life_ticks=2, travel=(100, 0)))
    particles.update()
    particles.draw(canvas)
    assert [spot.topleft for spot in painted(canvas)] == [(50, 20), (50, 30)]
    canvas.fill("black")
    particles.update()
    particles.draw(canvas)
    assert painted(canvas) == []
