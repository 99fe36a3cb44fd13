from itertools import pairwise

import numpy as np
import pytest

from assets.bakery.notation import hertz_of, midi_number
from assets.bakery.recipes import SAMPLE_RATE
from tests.assets.listening import (
    EFFECTS_PLAYED,
    HURRIED_SEA_THEMES,
    NIGHT_THEME,
    SEA_PACK,
    SEA_THEMES,
    SOUNDS,
    STORM_THEME,
    loudest_decibels,
    mixdown,
    pitched_notes,
    strongest_hertz,
)

F_MAJOR = {0, 2, 4, 5, 7, 9, 11}
PENTATONIC = {0, 2, 4, 7, 9}


def degree_in_f(pitch):
    return (pitch - midi_number("F4")) % 12


@pytest.mark.parametrize("track", SEA_THEMES, ids=str)
def test_the_sea_theme_stays_in_f_major(track):
    assert {degree_in_f(pitch) for _, pitch in pitched_notes(track)} == F_MAJOR


@pytest.mark.parametrize("track", [NIGHT_THEME, STORM_THEME], ids=str)
def test_notes_that_linger_are_those_of_the_bwoops(track):
    lingering = {"haze", "glass", "tremolo"}
    pitches = {pitch for note, pitch in pitched_notes(track) if note.sound in lingering}
    assert set(map(degree_in_f, pitches)) == PENTATONIC


def test_the_night_is_quieter_than_the_day_and_the_storm_is_louder():
    day, night, storm = (mixdown(track).level_decibels for track in SEA_THEMES)
    assert night + 1 < day < storm


@pytest.mark.parametrize("track", [*SEA_THEMES, *HURRIED_SEA_THEMES], ids=str)
def test_the_sea_theme_leaves_room_for_a_bwoop_and_a_splash_at_once(track):
    effects_peak = sum(np.abs(SOUNDS[SEA_PACK][name]).max() for name in ("bwoop", "splash"))
    assert mixdown(track).peak + effects_peak < 1


def test_the_bwoop_is_short_and_rises_to_the_tonic():
    bwoop = SOUNDS[SEA_PACK]["bwoop"]
    assert len(bwoop) / SAMPLE_RATE <= 0.14
    assert strongest_hertz(bwoop, 0, 0.03) < hertz_of("D4")
    assert strongest_hertz(bwoop, 0, 0.14) == pytest.approx(hertz_of("F4"), rel=0.01)


def test_the_game_over_falls():
    pitches = [
        strongest_hertz(SOUNDS[SEA_PACK]["game-over"], start, start + 0.1, below_hertz=500)
        for start in (0.1, 0.35, 0.6, 0.85, 1.25)
    ]
    assert all(later < earlier for earlier, later in pairwise(pitches))


@pytest.mark.parametrize(
    ("name", "notes_by_second"),
    [
        ("win", {0.08: "F4", 0.35: "A4", 0.6: "C5", 0.85: "F5"}),
        ("round-won", {0.02: "F4", 0.14: "A4", 0.32: "C5"}),
        ("count", {0.03: "C5"}),
        ("go", {0.05: "F5"}),
    ],
)
def test_the_jingles_climb_the_tonic_chord(name, notes_by_second):
    for start, note_name in notes_by_second.items():
        hertz = hertz_of(note_name)
        heard = strongest_hertz(SOUNDS[SEA_PACK][name], start, start + 0.1, round(1.5 * hertz))
        assert heard == pytest.approx(hertz, rel=0.01)


@pytest.mark.parametrize("name", sorted(EFFECTS_PLAYED[SEA_PACK] - {"rub-out"}))
def test_no_sea_effect_is_much_louder_or_softer_than_the_bwoop(name):
    level, bwoop = (loudest_decibels(SOUNDS[SEA_PACK][each]) for each in (name, "bwoop"))
    assert abs(level - bwoop) < 6


def test_the_heartbeat_carries_on_small_speakers_and_ends_before_the_next():
    heartbeat, bwoop = SOUNDS[SEA_PACK]["heartbeat"], SOUNDS[SEA_PACK]["bwoop"]
    assert loudest_decibels(heartbeat, above_hertz=250) > loudest_decibels(bwoop) - 3
    assert len(heartbeat) / SAMPLE_RATE < 0.4
