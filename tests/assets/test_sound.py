from itertools import pairwise

import numpy as np
import pytest

from assets.bakery.notation import hertz_of, midi_number
from assets.bakery.oven import bake
from assets.bakery.recipes import SAMPLE_RATE, Song, Sound
from assets.bakery.synth import tone
from assets.man_over_board.sound import recipes
from assets.man_over_board.sound.instruments import BASS, OCARINA, SQUEEZEBOX, STEEL_PAN, UKULELE

RECIPES = recipes()
SOUNDS = {recipe.name: recipe.samples for recipe in RECIPES if isinstance(recipe, Sound)}
(THEME,) = (recipe for recipe in RECIPES if isinstance(recipe, Song))
LEADS = STEEL_PAN.root_by_sound | SQUEEZEBOX.root_by_sound | OCARINA.root_by_sound
ROOTS = LEADS | UKULELE.root_by_sound | BASS.root_by_sound
RELEASE_SECONDS = 0.08


def voice(note, beat_seconds):
    """A note in stereo, as the game plays it."""
    sample = SOUNDS[note.sound]
    positions = np.arange(0, len(sample), 2 ** (note.semitones / 12))
    played = note.volume * np.interp(positions, np.arange(len(sample)), sample)
    if note.hold_beats:
        past_hold = np.arange(len(played)) / SAMPLE_RATE - note.hold_beats * beat_seconds
        played *= np.clip(1 - past_hold / RELEASE_SECONDS, 0, 1)
    angle = (note.pan + 1) * np.pi / 4
    return np.outer([np.cos(angle), np.sin(angle)], played)


def mixdown(tempo):
    """One turn of the loop, with the last notes ringing over its start."""
    beat_seconds = 60 / THEME.beats_per_minute / tempo
    length = round(THEME.length_beats * beat_seconds * SAMPLE_RATE)
    overhang = 3 * SAMPLE_RATE
    track = np.zeros((2, length + overhang))
    for note in THEME.notes:
        start = round(note.beat * beat_seconds * SAMPLE_RATE)
        played = voice(note, beat_seconds)
        track[:, start : start + played.shape[1]] += played
    track[:, :overhang] += track[:, length:]
    return track[:, :length]


def strongest_hertz(samples, start_seconds, end_seconds, below_hertz=SAMPLE_RATE):
    part = samples[round(start_seconds * SAMPLE_RATE) : round(end_seconds * SAMPLE_RATE)]
    one_bin_per_hertz = np.abs(np.fft.rfft(part * np.hanning(len(part)), SAMPLE_RATE))
    return one_bin_per_hertz[:below_hertz].argmax()


def decibels(amplitude):
    return 20 * np.log10(amplitude)


@pytest.fixture(scope="module", params=[1, 1.5])
def track(request):
    return mixdown(tempo=request.param)


def test_the_theme_is_long_but_light_to_sequence():
    assert THEME.length_beats >= 32 * 4
    assert all(0 <= note.beat < THEME.length_beats for note in THEME.notes)
    assert len(THEME.notes) / (THEME.length_beats * 60 / THEME.beats_per_minute) <= 14


@pytest.mark.parametrize("part", [{"bass"}, {"ukulele"}, set(LEADS), {"kick", "bongo", "shaker"}])
def test_bass_harmony_melody_and_drums_play_in_every_bar(part):
    bars = {note.beat // 4 for note in THEME.notes if note.sound in part}
    assert len(bars) == THEME.length_beats / 4


def test_the_theme_stays_in_f_major_and_near_its_samples():
    pitched = [note for note in THEME.notes if note.sound in ROOTS]
    pitches = {midi_number(ROOTS[note.sound]) + note.semitones for note in pitched}
    assert {(pitch - midi_number("F4")) % 12 for pitch in pitches} == {0, 2, 4, 5, 7, 9, 11}
    assert max(abs(note.semitones) for note in THEME.notes) <= 7


@pytest.mark.parametrize("name", ROOTS)
def test_instruments_are_in_tune(name):
    assert strongest_hertz(SOUNDS[name], 0, 0.6) == pytest.approx(hertz_of(ROOTS[name]), rel=0.005)


def test_the_mix_leaves_room_for_effects(track):
    peak = np.abs(track).max()
    assert decibels(peak) < -8
    assert -27 < decibels(track.std()) < -23
    assert peak + np.abs(SOUNDS["bwoop"]).max() + np.abs(SOUNDS["splash"]).max() < 1


def test_the_loop_has_no_gap_or_click(track):
    seam = np.concatenate([track[0, -SAMPLE_RATE:], track[0, :SAMPLE_RATE]])
    assert decibels(seam.reshape(20, -1).std(axis=1).min()) > -45
    assert np.abs(track[:, 0] - track[:, -1]).max() < 0.01


@pytest.mark.parametrize("name", SOUNDS)
def test_sounds_have_silent_ends_and_no_offset(name):
    samples = SOUNDS[name]
    assert np.abs(samples[[0, 1, -2, -1]]).max() < 0.001
    assert abs(samples.mean()) < 1e-6


def test_the_bwoop_is_short_and_rises_to_the_tonic():
    bwoop = SOUNDS["bwoop"]
    assert len(bwoop) / SAMPLE_RATE <= 0.14
    assert strongest_hertz(bwoop, 0, 0.03) < hertz_of("D4")
    assert strongest_hertz(bwoop, 0, 0.14) == pytest.approx(hertz_of("F4"), rel=0.01)


def test_the_game_over_falls():
    pitches = [
        strongest_hertz(SOUNDS["game-over"], start, start + 0.1, below_hertz=500)
        for start in (0.1, 0.35, 0.6, 0.85, 1.25)
    ]
    assert all(later < earlier for earlier, later in pairwise(pitches))


def test_harmonics_too_high_to_sample_are_left_out():
    assert np.array_equal(tone(0.01, 9000, (1, 1, 1)), tone(0.01, 9000, (1, 1)))


def test_the_bake_has_every_effect_and_fits_its_budget(tmp_path):
    bake(RECIPES, tmp_path / "baked", tmp_path / "cache")
    sizes = {file.stem: file.stat().st_size for file in (tmp_path / "baked").glob("*.ogg")}
    assert {"bwoop", "splash", "miss", "new-row", "game-over", "thud"} <= set(sizes)
    assert {"menu-move", "menu-choose", "menu-refuse"} <= set(sizes)
    assert sum(sizes.values()) <= 170_000
