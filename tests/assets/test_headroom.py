from functools import cache

import pygame
import pytest

from game.arcade.catalogue import PACKS
from game.engine.host import BAKED, Voice
from game.host.desktop.mixer import Mixer
from tests.assets.busy_play import loudest_second, mixed, voices_of
from tests.assets.meters import true_peak

pytestmark = pytest.mark.usefixtures("baked")

FULL_SCALE = 2**15
SECONDS_BY_START = {
    "the demo of man-over-board": 80,
    "the demo of tower-defender": 50,
    "a replay of small-wiener-boss-rush": 100,
}


@pytest.fixture(scope="module")
def as_the_desktop_plays():
    pygame.mixer.quit()
    mixer = Mixer()
    for pack in PACKS:
        mixer.load(BAKED / pack)
    channels = [pygame.mixer.Channel(n) for n in range(pygame.mixer.get_num_channels())]

    @cache
    def samples_of(sound):
        # Slowed down, so that even a click is still on its channel when it is looked for.
        slowing = 20
        pygame.mixer.stop()
        mixer.play_effect(Voice(sound, rate=1 / slowing))
        (playing,) = (channel.get_sound() for channel in channels if channel.get_busy())
        return pygame.sndarray.array(playing)[::slowing, 0] / FULL_SCALE

    yield samples_of
    pygame.mixer.stop()


@pytest.mark.parametrize("start", SECONDS_BY_START)
def test_busy_play_at_full_volumes_does_not_clip_on_the_desktop(start, as_the_desktop_plays):
    stereo = mixed(voices_of(start, SECONDS_BY_START[start]), as_the_desktop_plays)
    assert 0.4 < true_peak(loudest_second(stereo)) < 1
