import numpy as np
import pytest

from assets.bakery.recipes import SAMPLE_RATE
from assets.bakery.synth import timeline, tone
from game.arcade.catalogue import SHARED_PACK
from tests.assets.listening import (
    CASTLE_PACK,
    SEA_PACK,
    SOUND_PACKS,
    SOUNDS,
    TIN_PACK,
    TRACKS,
    effects_in,
    mixdown,
)
from tests.assets.meters import integrated_lufs, loudest_lufs, true_peak

ROLES = {
    "a step in a menu": dict.fromkeys((SHARED_PACK, SEA_PACK, CASTLE_PACK, TIN_PACK), "menu-move"),
    "a choice": dict.fromkeys((SHARED_PACK, SEA_PACK, CASTLE_PACK, TIN_PACK), "menu-choose"),
    "a refusal in play": {SEA_PACK: "flounder", CASTLE_PACK: "refuse", TIN_PACK: "refuse"},
    "the main action": {SEA_PACK: "bwoop", CASTLE_PACK: "hit-light", TIN_PACK: "build"},
    "harm": {SEA_PACK: "wave-crash", CASTLE_PACK: "hurt", TIN_PACK: "leak"},
    "a win": {SEA_PACK: "win", CASTLE_PACK: "fanfare", TIN_PACK: "won"},
    "a loss": {SEA_PACK: "game-over", CASTLE_PACK: "death", TIN_PACK: "lost"},
}


def centred_lufs(samples):
    return loudest_lufs(np.array([samples, samples]) / np.sqrt(2))


def test_the_meter_reads_the_standards_own_tone_and_ignores_a_lull():
    full_scale = tone(10, 997)
    assert integrated_lufs(np.array([full_scale])) == pytest.approx(-3.01, abs=0.02)
    with_a_lull = np.concatenate([full_scale, full_scale / 100])
    assert integrated_lufs(np.array([with_a_lull])) == pytest.approx(-3.01, abs=0.1)


def test_the_meter_finds_a_peak_between_two_samples():
    wave = np.sin(2 * np.pi * SAMPLE_RATE / 4 * timeline(0.1) + np.pi / 4)
    wave *= np.hanning(len(wave))
    assert wave.max() < 0.71
    assert true_peak([wave]) == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize("track", TRACKS, ids=str)
def test_every_song_is_about_as_loud_as_every_other(track):
    assert mixdown(track).lufs == pytest.approx(-23.5, abs=1.1)


@pytest.mark.parametrize("role", ROLES)
def test_effects_that_do_the_same_job_are_about_as_loud_in_every_game(role):
    levels = [centred_lufs(SOUNDS[pack][name]) for pack, name in ROLES[role].items()]
    assert np.ptp(levels) < 4


@pytest.mark.parametrize("pack", SOUND_PACKS)
def test_no_effect_is_startling_or_too_faint_to_hear(pack):
    assert all(-37 < centred_lufs(samples) < -12 for samples in effects_in(pack))
