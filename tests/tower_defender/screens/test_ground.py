"""The tabletops, as they are laid out from a map."""

from dataclasses import replace
from itertools import combinations
from statistics import median

import pygame
import pytest

from game.engine.host import BAKED
from game.kit.sprites import Pictures
from game.tower_defender.content.levels import LEVELS
from game.tower_defender.content.tabletops import Tabletop
from game.tower_defender.rules.board import board_of
from game.tower_defender.rules.generation import generated
from game.tower_defender.view.ground import floater_spot, ground_of, preview_of
from game.tower_defender.view.ground.landmarks import landmarks_of
from game.tower_defender.view.ground.pieces import Pieces
from game.tower_defender.view.ground.plan import centre_of, marked
from game.tower_defender.view.ground.waterways import bridges

AWKWARD = """
    ~~~~T..E....TTTTTTT~~~~~
    ~~~~...v..~.T___T.T~~~~~
    ~~~....v....T_s_T..~~~~~
    ~~~~~~~v~~~.TTTTT....~~~
    ..p....v..~..pp......~..
    ..pp...>>>>>>>>>>v...~..
    ttttssss..~~.....v~~~~..
    ..........~~..~~~v~~~~..
    K<<<<<<<<<<<<<<<<<<<<<<E
    bbbb......~~............
    """
CORNER_THAT_THE_RIVER_CUTS = (10, 3)
HALF_BUILT_ON = "\n".join(["." * 24, "_" * 24] * 4 + ["_E" + ">" * 20 + "K_", "_" * 24])
ON_EACH_TABLE = pytest.mark.parametrize("tabletop", Tabletop)


@pytest.fixture
def pictures():
    pygame.display.init()
    if not pygame.display.get_surface():
        pygame.display.set_mode((960, 540))
    return Pictures(BAKED / "tower_defender")


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def colour_of(ground, tile):
    x, y = centre_of(tile)
    return pygame.Color(pygame.transform.average_color(ground, (x - 8, y - 8, 16, 16))[:3])


def grey_of(ground, tiles):
    return median(colour_of(ground, tile).grayscale().r for tile in tiles)


def test_the_last_two_grounds_are_remembered_whatever_is_previewed(pictures):
    board = board_of(AWKWARD)
    shore, winter = (ground_of(pictures, board, each) for each in (Tabletop.SHORE, Tabletop.WINTER))
    before = pixels(shore), pixels(winter)
    preview_of(pictures, LEVELS["level-1"]).fill("black")
    assert ground_of(pictures, board, Tabletop.SHORE) is shore
    assert ground_of(pictures, board, tabletop=Tabletop.WINTER) is winter
    assert (pixels(shore), pixels(winter)) == before


def test_a_preview_is_fresh_opaque_and_always_the_same(pictures):
    first, other, again = (preview_of(pictures, LEVELS[f"level-{n}"]) for n in (6, 11, 6))
    assert first is not again
    assert pixels(first) == pixels(again) != pixels(other)
    assert first.size == (960, 400)
    assert not first.get_flags() & pygame.SRCALPHA


def test_a_preview_is_the_ground_with_landmarks_on_it(pictures):
    level = LEVELS["level-10"]
    board = board_of(level.map)
    ground, preview = ground_of(pictures, board, level.tabletop), preview_of(pictures, level)
    assert all(colour_of(ground, end) != colour_of(preview, end) for end in marked(board, "EK"))
    assert all(colour_of(ground, tile) == colour_of(preview, tile) for tile in bridges(board))


@ON_EACH_TABLE
def test_in_grey_the_road_stands_out_and_sites_show_and_nothing_is_near_white(pictures, tabletop):
    board = board_of(HALF_BUILT_ON)
    ground = ground_of(pictures, board, tabletop)
    road, sites, bare = (grey_of(ground, marked(board, mark)) for mark in ">._")
    assert bare + 10 < sites < road - 20
    assert road < 215


def test_no_two_tables_are_the_same_colour(pictures):
    board = board_of(HALF_BUILT_ON)
    hues = [colour_of(ground_of(pictures, board, each), (11, 5)).hsva[0] for each in Tabletop]
    assert all(60 < abs(one - other) < 300 for one, other in combinations(hues, 2))


@ON_EACH_TABLE
def test_ponds_seas_and_rivers_are_all_blue(pictures, tabletop):
    board = board_of(AWKWARD)
    ground = ground_of(pictures, board, tabletop)
    colours = {tile: colour_of(ground, tile) for tile in marked(board, "~")}
    del colours[CORNER_THAT_THE_RIVER_CUTS]
    assert [tile for tile, colour in colours.items() if colour.b < colour.r + 15] == []


@ON_EACH_TABLE
def test_landmarks_at_the_edge_stay_in_sight_and_face_the_road(pictures, tabletop):
    pieces = Pieces(pictures, tabletop)
    landmarks = landmarks_of(board_of(AWKWARD))
    assert [each.facing for each in landmarks if each.name == "toybox"] == [1, -1]
    for landmark in landmarks:
        area = landmark.sprite(pieces, is_damaged=True).bounds.move(landmark.x, landmark.y)
        seen = area.clip(0, 0, 960, 400)
        assert seen.w * seen.h > 0.7 * area.w * area.h


@pytest.mark.parametrize("seed", range(12))
def test_a_generated_map_is_drawn_on_any_table_with_its_floater_on_the_water(pictures, seed):
    level = generated(seed)
    for tabletop in Tabletop:
        preview_of(pictures, replace(level, tabletop=tabletop))
    board = board_of(level.map)
    spot, water = floater_spot(board), [centre_of(tile) for tile in marked(board, "~")]
    assert min(map(pygame.Vector2(spot).distance_to, water)) < 34 if water else spot is None
