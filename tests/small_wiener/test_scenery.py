import pygame
import pytest

from game.engine.geometry import PICTURE_HEIGHT, PICTURE_SIZE, PICTURE_WIDTH
from game.engine.host import BAKED
from game.kit.sprites import Pictures, Sprite
from game.small_wiener.content.decor import DECOR, Kind
from game.small_wiener.content.room import STONE, TILE, Room
from game.small_wiener.content.rooms import ROOMS
from game.small_wiener.view.scenery import Scenery, draw_title, terrain
from game.small_wiener.view.scenery.stamps import Layer, themed
from game.small_wiener.view.scenery.survey import Survey

UNPAINTED = (0, 255, 0)
MOST_BLITS = 160

ODD_SHAPES = Room(
    name="odd-shapes",
    label="",
    door_to="",
    plan="""
        ..............................
        ..........................o...
        ....#.....#########...........
        ..............................
        ...........#.#........=.......
        ............#.................
        ###...................====..##
        .......#####...............H##
        .......#...#......#........H..
        .......#####......#........H..
        ..................#...HH......
        ..====............#...HH......
        .............#....#...HH......
        ............###...#...HH......
        ...........#####..#...HH......
        ######...############.########
        ######...############.########
    """,
)

pytestmark = pytest.mark.usefixtures("baked")
every_room = pytest.mark.parametrize("room", [*ROOMS.values(), ODD_SHAPES], ids=lambda r: r.name)


@pytest.fixture
def canvas():
    pygame.display.init()
    return pygame.display.set_mode(PICTURE_SIZE)


@pytest.fixture
def pictures():
    return Pictures(BAKED / "small_wiener")


def cameras(room):
    right, bottom = room.width - PICTURE_WIDTH, room.height - PICTURE_HEIGHT
    lefts, tops = [*range(0, right, 149), right], [*range(0, bottom, 97), bottom]
    return [(left, top) for left in lefts for top in tops]


def unpainted(canvas):
    return pygame.mask.from_threshold(canvas, UNPAINTED, (1, 1, 1))


@every_room
def test_every_view_is_painted_all_over(canvas, pictures, room):
    scenery = Scenery(pictures, room)
    for left, top in cameras(room):
        canvas.fill(UNPAINTED)
        scenery.draw_behind(canvas, left, top, tick=left + top)
        assert unpainted(canvas).count() == 0, (left, top)
        assert canvas.get_clip() == canvas.get_rect()


@every_room
def test_masonry_covers_the_stone_and_keeps_out_of_the_air(canvas, pictures, room):
    masonry = Layer(terrain.masonry(themed(pictures, "castle"), Survey(room)))
    tile, all_but_overhangs = (pygame.Mask((size, size), fill=True) for size in (TILE, TILE - 12))
    for left, top in cameras(room):
        canvas.fill(UNPAINTED)
        masonry.draw(canvas, left, top, 0)
        bare = unpainted(canvas)
        painted = bare.copy()
        painted.invert()
        for row, line in enumerate(room.rows):
            for column, mark in enumerate(line):
                x, y = column * TILE - left, row * TILE - top
                if mark == STONE:
                    assert not bare.overlap(tile, (x, y)), (column, row)
                else:
                    assert not painted.overlap(all_but_overhangs, (x + 6, y + 6)), (column, row)


@pytest.mark.parametrize("room", ROOMS.values(), ids=ROOMS)
def test_a_view_takes_few_blits(canvas, pictures, room, monkeypatch):
    scenery, drawn = Scenery(pictures, room), []
    monkeypatch.setattr(Sprite, "draw", lambda sprite, *_: drawn.append(sprite))
    for left, top in cameras(room):
        drawn.clear()
        scenery.draw_behind(canvas, left, top, 0)
        scenery.draw_in_front(canvas, left, top, 0)
        assert len(drawn) <= MOST_BLITS, (left, top)


@pytest.mark.parametrize("name", DECOR)
def test_decor_is_where_it_could_be(name):
    room = ROOMS[name]
    survey, bounds = Survey(room), pygame.Rect(0, 0, len(room.rows[0]), len(room.rows))
    assert all(bounds.contains(wall) for wall in DECOR[name].walls)
    for piece in DECOR[name].pieces:
        x, y = round(piece.column * TILE), round(piece.row * TILE)
        assert 0 < x < room.width, piece
        assert y < room.height, piece
        assert survey.is_stone(x, y - 1) == (piece.kind in {Kind.VAULT, Kind.IVY}), piece
        if piece.kind in {Kind.LAMP_POST, Kind.RACK, Kind.SPARES}:
            assert survey.is_stone(x, y), piece


def test_the_title_is_painted_all_over(canvas, pictures):
    canvas.fill(UNPAINTED)
    draw_title(canvas, pictures, 0)
    assert unpainted(canvas).count() == 0
