import time

import numpy as np
import pygame
import pytest

from assets.bakery.audio import write_sound
from assets.bakery.notation import hertz_of
from assets.bakery.recipes import SAMPLE_RATE, Sound
from assets.bakery.synth import tone
from game.arcade.catalogue import LAUNCHER_PACK, SHARED_PACK
from game.engine.host import Voice
from game.host.desktop.mixer import EFFECT_CHANNELS, Mixer
from tests.assets.listening import (
    CASTLE_PACK,
    EFFECTS_PLAYED,
    MENU_EFFECTS,
    ROOTS,
    SEA_PACK,
    SOUND_PACKS,
    SOUNDS,
    TIN_PACK,
    baked_bytes,
    decibels,
    strongest_hertz,
)

BUDGET_BYTES = {
    SHARED_PACK: 45_000,
    LAUNCHER_PACK: 230_000,
    SEA_PACK: 340_000,
    TIN_PACK: 620_000,
    CASTLE_PACK: 748_000,
}


@pytest.mark.parametrize(
    ("pack", "name"), [(pack, name) for pack in SOUND_PACKS for name in ROOTS[pack]]
)
def test_instruments_are_in_tune(pack, name):
    root_hertz = hertz_of(ROOTS[pack][name])
    fundamental = strongest_hertz(SOUNDS[pack][name], 0, 0.6, below_hertz=round(1.5 * root_hertz))
    assert fundamental == pytest.approx(root_hertz, rel=0.005)


@pytest.mark.parametrize(
    ("pack", "name"), [(pack, name) for pack in SOUND_PACKS for name in SOUNDS[pack]]
)
def test_sounds_have_silent_ends_and_no_offset(pack, name):
    samples = SOUNDS[pack][name]
    assert np.abs(samples[[0, 1, -2, -1]]).max() < 0.001
    assert abs(samples.mean()) < 1e-6


@pytest.mark.parametrize("pack", SOUND_PACKS)
def test_each_bake_has_every_effect_and_fits_its_budget(pack, tmp_path):
    sizes = baked_bytes(pack, tmp_path)
    assert EFFECTS_PLAYED.get(pack, set()) <= set(sizes)
    assert sum(sizes.values()) <= BUDGET_BYTES[pack]


@pytest.mark.parametrize("game", [SEA_PACK, CASTLE_PACK])
@pytest.mark.parametrize("name", sorted(MENU_EFFECTS))
def test_the_shared_menus_are_as_loud_as_each_games_menus(game, name):
    shared, own = (np.linalg.norm(SOUNDS[pack][name]) for pack in (SHARED_PACK, game))
    assert abs(decibels(shared / own)) < 1.5


def test_a_long_effect_outlasts_any_number_of_short_ones_on_the_desktop(tmp_path):
    for name in ("thunder", "rub-out"):
        write_sound(Sound(name, SOUNDS[SEA_PACK][name]), tmp_path, tmp_path / "cache")
    pygame.mixer.quit()
    mixer = Mixer()
    mixer.load(tmp_path)
    channels = [pygame.mixer.Channel(n) for n in range(pygame.mixer.get_num_channels())]
    mixer.play_effect(Voice(f"{tmp_path.name}/thunder", rate=0.1))
    for _ in range(EFFECT_CHANNELS):
        mixer.play_effect(Voice(f"{tmp_path.name}/rub-out"))
        while sum(channel.get_busy() for channel in channels) > 1:
            time.sleep(0.01)
    lengths = [channel.get_sound().get_length() for channel in channels if channel.get_busy()]
    assert lengths == [pytest.approx(10 * len(SOUNDS[SEA_PACK]["thunder"]) / SAMPLE_RATE)]


def test_harmonics_too_high_to_sample_are_left_out():
    assert np.array_equal(tone(0.01, 9000, (1, 1, 1)), tone(0.01, 9000, (1, 1)))
