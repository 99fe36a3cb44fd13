"""Every room that has no view has a look of its own, in which nothing floats."""

from collections import Counter

import pygame
import pytest

from game.engine.geometry import PICTURE_SIZE
from game.engine.host import BAKED
from game.kit.sprites import Pictures
from game.small_wiener.content.castle import CASTLE, openings
from game.small_wiener.content.interiors import INTERIORS
from game.small_wiener.content.room import TILE
from game.small_wiener.view.scenery import Wings
from game.small_wiener.view.scenery.interior import exhibit_stamp, interior_stamps
from game.small_wiener.view.scenery.stamps import Layer, themed
from game.small_wiener.view.scenery.survey import Survey

pytestmark = pytest.mark.usefixtures("baked")
every_interior = pytest.mark.parametrize("name", INTERIORS)

LANDMARK_PIXELS = 200 * 200
FRAMES_NEXT_DOOR = 180


@pytest.fixture
def pictures():
    return Pictures(BAKED / "small_wiener")


def exhibits(pictures, name):
    art = themed(pictures, CASTLE[name].theme)
    return [exhibit_stamp(art, exhibit) for exhibit in INTERIORS[name].exhibits]


def test_no_two_interiors_have_the_same_walls():
    rooms_with = Counter(
        wall for each in INTERIORS.values() for wall in {lining.name for lining in each.linings}
    )
    assert max(rooms_with.values()) == 1


@every_interior
def test_an_interior_has_a_landmark(pictures, name):
    assert max(area.w * area.h for _, _, _, area, *_ in exhibits(pictures, name)) > LANDMARK_PIXELS


@every_interior
def test_what_stands_has_a_floor_and_what_hangs_has_a_ceiling(pictures, name):
    survey = Survey(CASTLE[name])
    for _, x, y, area, *_ in exhibits(pictures, name):
        across = range(area.left, area.right, TILE)
        if area.bottom <= y:
            assert any(survey.is_built(foot, y) for foot in across), (x, y)
        if area.top >= y:
            assert survey.is_built(x, y - 1), (x, y)
    for piece in INTERIORS[name].pieces:
        assert not survey.is_built(round(piece.column * TILE), round(piece.row * TILE)), piece


def test_an_interior_gets_ready_while_he_is_next_door(pictures, monkeypatch):
    pygame.display.init()
    canvas, wings, room = pygame.display.set_mode(PICTURE_SIZE), Wings(pictures), CASTLE["lodge"]
    wings.expect_what_follows(next(iter(openings(room))), is_rush=False)
    for _ in range(FRAMES_NEXT_DOOR):
        wings.carry_on(canvas)
    unpacked, read = [], Pictures._bytes
    monkeypatch.setattr(Pictures, "_bytes", lambda *place: unpacked.append(place) or read(*place))
    Layer(interior_stamps(themed(pictures), INTERIORS["lodge"])).draw(canvas, 0, 0, 0)
    assert not unpacked
