import pygame
import pytest

from game.engine.geometry import PICTURE_HEIGHT, PICTURE_SIZE, PICTURE_WIDTH
from game.engine.host import BAKED
from game.kit.sprites import Pictures, Sprite
from game.small_wiener.content.bestiary import BESTIARY
from game.small_wiener.content.castle import ARENAS, CASTLE
from game.small_wiener.content.decor import DECOR, Kind
from game.small_wiener.content.interiors import INTERIORS
from game.small_wiener.content.palette import DANGER
from game.small_wiener.content.room import AIR, METAL, SPIKES, STONE, TILE, Room
from game.small_wiener.content.rooms import ROOMS
from game.small_wiener.view.scenery import Scenery, draw_title, terrain
from game.small_wiener.view.scenery.backing import Backing, planned_walls
from game.small_wiener.view.scenery.clearance import in_play
from game.small_wiener.view.scenery.decorator import footprint, planned_pieces
from game.small_wiener.view.scenery.metalwork import steel
from game.small_wiener.view.scenery.stamps import Layer, themed
from game.small_wiener.view.scenery.survey import BUILT, Survey

UNPAINTED = (0, 255, 0)
MOST_BLITS = 160
ALL_ROOMS = ROOMS | CASTLE
INSET = {Kind.VAULT, Kind.NICHE}
STANDING = {Kind.LAMP_POST, Kind.FURNITURE, Kind.SPARES, Kind.SET_PIECE}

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
every_room = pytest.mark.parametrize(
    "room", [*ALL_ROOMS.values(), ODD_SHAPES], ids=lambda r: r.name
)
undecorated = pytest.mark.parametrize(
    "name", sorted(CASTLE.keys() - DECOR.keys() - INTERIORS.keys())
)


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


def planned(room):
    survey = Survey(room)
    return planned_pieces(survey, Backing(survey, planned_walls(survey)), in_play(room))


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
def test_terrain_covers_stone_and_metal_and_keeps_out_of_the_air(canvas, pictures, room):
    art = themed(pictures, room.theme)
    masonry = Layer([*terrain.masonry(art, Survey(room)), *steel(art, room)])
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
                if mark in {STONE, METAL}:
                    assert not bare.overlap(tile, (x, y)), (column, row)
                else:
                    assert not painted.overlap(all_but_overhangs, (x + 6, y + 6)), (column, row)


@pytest.mark.parametrize("room", ALL_ROOMS.values(), ids=ALL_ROOMS)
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
    room = ALL_ROOMS[name]
    survey, bounds = Survey(room), pygame.Rect(0, 0, len(room.rows[0]), len(room.rows))
    assert all(bounds.contains(wall) for wall in DECOR[name].walls)
    for piece in DECOR[name].pieces:
        x, y = round(piece.column * TILE), round(piece.row * TILE)
        assert 0 < x < room.width, piece
        assert y < room.height, piece
        assert survey.is_built(x, y - 1) == (piece.kind in {*INSET, Kind.IVY}), piece
        if piece.kind in STANDING:
            assert survey.is_built(x, y), piece


@pytest.mark.parametrize("room", ARENAS, ids=lambda room: room.name)
def test_an_arena_has_a_set_piece(room):
    assert Kind.SET_PIECE in {piece.kind for piece in DECOR[room.name].pieces}


@undecorated
def test_a_room_is_furnished_the_same_way_every_time(name):
    room = CASTLE[name]
    assert planned(room) == planned(room.without([]))
    assert len({piece.kind for piece in planned(room)}) >= 4
    assert len(planned(room)) >= 3 * len(room.screens)


@undecorated
def test_planned_pieces_are_held_up_and_cover_nothing(name):
    room = CASTLE[name]
    for kind, column, row, _ in planned(room):
        x, y = round(column * TILE), round(row * TILE)
        area = footprint(kind, x, y)
        covered = {
            room.tile(across, down)
            for across in range(area.left // TILE, (area.right - 1) // TILE + 1)
            for down in range(area.top // TILE, (area.bottom - 1) // TILE + 1)
        }
        assert covered - set(BESTIARY) <= {STONE if kind in INSET else AIR}, (kind, column, row)
        if kind in STANDING:
            assert room.tile(x // TILE, y // TILE) in BUILT


@undecorated
def test_no_planned_wall_has_a_top_like_a_ledge(name):
    survey = Survey(CASTLE[name])
    backing = Backing(survey, planned_walls(survey))
    for wall in backing.walls:
        assert wall.inflate(0, 2).collidelist(backing.openings) < 0, wall


@every_room
def test_only_spikes_are_magenta(canvas, pictures, room):
    scenery = Scenery(pictures, room)
    for left, top in cameras(room)[::3]:
        scenery.draw_behind(canvas, left, top, 0)
        magenta = pygame.mask.from_threshold(canvas, DANGER, (60, 60, 60))
        for x, y in room.spots(SPIKES):
            blades = pygame.Rect(x - left - TILE // 2, y - top - 12, TILE, 14)
            shape = pygame.Mask(blades.size, fill=True)
            if canvas.get_rect().contains(blades):
                assert magenta.overlap(shape, blades.topleft), (x, y)
            magenta.erase(shape, blades.topleft)
        assert magenta.count() == 0, (left, top)


def test_the_edge_of_a_room_is_not_an_edge_of_its_stone():
    survey = Survey(Room("cut", "", plan="#%. ##. ###"))
    assert survey.floors == [(2 * TILE, 2 * TILE, 3 * TILE, 1)]
    assert survey.walls == [(2 * TILE, TILE, 2 * TILE, -1)]
    assert survey.ceilings == []


def test_the_title_is_painted_all_over(canvas, pictures):
    canvas.fill(UNPAINTED)
    draw_title(canvas, pictures, 0)
    assert unpainted(canvas).count() == 0
