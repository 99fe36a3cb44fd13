import gzip
from itertools import cycle, islice

import numpy as np
import pygame
import pytest

from game.arcade.catalogue import GAMES, LAUNCHER_PACK, SHARED_PACK
from game.arcade.content.hall import CABINET_AREAS, CABINET_XS, FLOOR_Y
from game.arcade.launcher import hall as view
from game.engine.geometry import PICTURE_SIZE
from game.engine.host import BAKED
from game.kit.pack import Pack

pytestmark = pytest.mark.usefixtures("baked")
each_cabinet = pytest.mark.parametrize("index", range(len(CABINET_AREAS)))

PLATES = ("Best score 12,480", "Not played yet", "Wave 15, 1,284,000 points")
PROGRESS = tuple(islice(cycle(PLATES), len(GAMES)))
NEON = (220, 10, 520, 56)
BULBS = (CABINET_XS[0] - 60, FLOOR_Y + 14, 120, 12)
BUTTON_BAR = (0, 484, 960, 56)


class Visitor:
    def __init__(self, focus, flashes=False):
        pygame.display.init()
        pygame.font.init()
        self.canvas = pygame.display.set_mode(PICTURE_SIZE)
        shared = Pack(SHARED_PACK, audio=None)
        self.hall = view.Hall(
            Pack(LAUNCHER_PACK, audio=None), lambda size: shared.typeface("display", size)
        )
        self.focus, self.flashes = focus, flashes
        self.wait(view.FADE_TICKS)

    def wait(self, ticks):
        for _ in range(ticks):
            self.hall.update(self.focus, flashes=self.flashes)

    def look(self, area, progress=PROGRESS):
        self.hall.draw(self.canvas, progress)
        return pygame.surfarray.array3d(self.canvas.subsurface(area))

    def watch(self, area, ticks):
        frames = []
        for _ in range(ticks):
            self.wait(1)
            frames.append(self.look(area))
        return np.array(frames)


@each_cabinet
def test_a_cabinet_is_brighter_with_the_focus(index):
    lit, dim = (Visitor(focus).look(CABINET_AREAS[index]).mean() for focus in (index, None))
    assert lit > 1.25 * dim


def test_the_light_comes_up_in_steps():
    visitor = Visitor(None)
    visitor.focus = 0
    lamp = visitor.watch((CABINET_XS[0] - 10, 24, 20, 3), view.FADE_TICKS).mean(axis=(1, 2, 3))
    assert list(lamp) == sorted(lamp)
    assert len(set(lamp)) > 3


def test_every_state_draws_and_leaves_the_button_bar_alone():
    visitor = Visitor(None, flashes=True)
    floor = visitor.look(BUTTON_BAR)
    for index in range(len(GAMES)):
        visitor.focus = index
        visitor.hall.insert_coin(index)
        assert (visitor.watch(BUTTON_BAR, 70) == floor).all()
    assert visitor.canvas.get_clip() == visitor.canvas.get_rect()


@pytest.mark.parametrize("area", [NEON, BULBS])
@pytest.mark.parametrize("flashes", [False, True])
def test_lights_blink_only_with_flashes_on(area, flashes):
    frames = Visitor(0, flashes).watch(area, 120)
    assert (frames != frames[0]).any() == flashes


def test_no_bulb_lights_more_than_three_times_a_second():
    is_bright = Visitor(0, flashes=True).watch(BULBS, 61).min(axis=3) > 240
    assert 0 < (is_bright[1:] & ~is_bright[:-1]).sum(axis=0).max() <= 3


@each_cabinet
def test_a_cabinet_shows_its_own_progress_and_no_others(index):
    visitor = Visitor(0)
    changed = [*PROGRESS[:index], "Something else", *PROGRESS[index + 1 :]]
    shows_it = [(visitor.look(area) != visitor.look(area, changed)).any() for area in CABINET_AREAS]
    assert shows_it == [place == index for place in range(len(CABINET_AREAS))]


@each_cabinet
def test_a_cabinet_reacts_to_a_coin_and_then_settles(index):
    def film(*, is_chosen):
        visitor = Visitor(index)
        if is_chosen:
            visitor.hall.insert_coin(index)
        return visitor.watch(CABINET_AREAS[index], 24)

    differs = (film(is_chosen=True) != film(is_chosen=False)).any(axis=(1, 2, 3))
    assert differs[5]
    assert not differs[-1]


def test_the_hall_is_light_enough_for_the_first_screen():
    folder = BAKED / LAUNCHER_PACK
    assert len(gzip.compress((folder / "sprites.bgra").read_bytes(), 6)) <= 850_000
    assert (folder / "page" / "splash.png").stat().st_size <= 50_000
