"""What Man Over Board and Small Wiener leave out on a slow machine, and what they never do."""

import json
import math

import pygame
import pytest

from game.engine.geometry import PICTURE_WIDTH
from game.engine.signals import KeyDown
from game.engine.strain import FRAMES_JUDGED, HEAVY_SECONDS, LIGHT_SECONDS
from game.kit.sprites import Sprite
from game.man_over_board.content.layout import WORD_STRIP_Y
from tests.headless import Headless
from tests.man_over_board.watching import swim

pytestmark = pytest.mark.usefixtures("baked")

SPELLS_OF_STRAIN = {"full": 0, "thin": 1, "bare": 2}
WORD_STRIP = (0, WORD_STRIP_Y + 30, PICTURE_WIDTH, 30)
"""Below where a letter's bubble sets out."""
ARTS_FACE = (40, 38, 20, 20)
MOST_LEFT_SHARE = 0.85


def strained(fragment, detail):
    """Every level takes the same number of ticks to reach, and then holds."""
    arcade = Headless(fragment)
    for spell in range(max(SPELLS_OF_STRAIN.values())):
        arcade.work_seconds = 2 * HEAVY_SECONDS * (spell < SPELLS_OF_STRAIN[detail])
        arcade.run_frames(FRAMES_JUDGED)
    arcade.work_seconds = (HEAVY_SECONDS + LIGHT_SECONDS) / 2
    return arcade


def swimming(detail):
    arcade = strained("man-over-board", detail)
    arcade.choose("1 Player")
    swim(arcade, keys=8)
    return arcade


def running(detail):
    arcade = strained("small-wiener/training", detail)
    arcade.send(KeyDown("ArrowRight", ""))
    arcade.run_frames(40)
    arcade.press("KeyX")
    return arcade


def pixels_overdrawn(arcade, monkeypatch):
    """In one frame, beyond the one coat that any picture needs."""
    areas, draw = [], Sprite.draw

    def measured(sprite, canvas, x=0, y=0):
        areas.append(sprite.bounds.move(x, y).clip(canvas.get_clip()))
        draw(sprite, canvas, x, y)

    with monkeypatch.context() as patch:
        patch.setattr(Sprite, "draw", measured)
        arcade.run_frames(1)
    return sum(area.width * area.height for area in areas) - math.prod(arcade.canvas.size)


@pytest.mark.parametrize(("play", "read"), [(swimming, WORD_STRIP), (running, ARTS_FACE)])
def test_each_level_draws_less_of_the_same_run(play, read, monkeypatch):
    costs, hashes, readings = [], set(), set()
    for detail in SPELLS_OF_STRAIN:
        arcade = play(detail)
        assert arcade.state()["detail"] == detail
        costs.append(pixels_overdrawn(arcade, monkeypatch))
        readings.add(arcade.pixels(pygame.Rect(read)))
        hashes.add(json.loads(arcade.ask("replay"))["state_hash"])
    full, thin, bare = costs
    assert full > thin > bare
    assert bare < MOST_LEFT_SHARE * full
    assert len(hashes) == len(readings) == 1
