import sys
from functools import cache
from importlib import import_module
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np
import pytest

from assets.bakery.notation import Grid, Harmony, Instrument, NotationError, hertz_of, midi_number
from assets.bakery.oven import bake
from assets.bakery.recipes import SAMPLE_RATE, Song, Sound
from assets.bakery.synth import tone
from assets.launcher.music import rhythm_section
from assets.launcher.music.tune import FORM
from game.arcade.catalogue import CABINETS, LAUNCHER_PACK, MAN_OVER_BOARD, PACKS, SHARED_PACK
from game.engine.host import RELEASE_SECONDS
from game.host.desktop.mixer import NOTE_CHANNELS

SEA_PACK = MAN_OVER_BOARD.package
BUDGET_BYTES = {SHARED_PACK: 45_000, LAUNCHER_PACK: 230_000, SEA_PACK: 170_000}
MENU_EFFECTS = {"menu-move", "menu-choose", "menu-refuse"}
EFFECTS_PLAYED = {
    SHARED_PACK: {*MENU_EFFECTS, "menu-back", "menu-tick", "coin", "connect"},
    SEA_PACK: {*MENU_EFFECTS, "bwoop", "splash", "miss", "new-row", "game-over", "thud"},
}


class Track(NamedTuple):
    """A song, at a tempo that the game plays it."""

    pack: str
    name: str
    tempo: float = 1

    @property
    def song(self):
        return SONGS[self.pack][self.name]

    @property
    def beat_seconds(self):
        return 60 / self.song.beats_per_minute / self.tempo

    def __str__(self):
        return f"{self.pack}/{self.name}@{self.tempo}"


def roots_in(pack):
    """The note that each pitched sample sounds, from every instrument that the pack defines."""
    modules = [module for name, module in sys.modules.items() if name.startswith(f"assets.{pack}.")]
    values = [value for module in modules for value in vars(module).values()]
    instruments = [value for value in values if isinstance(value, Instrument)]
    return {sound: root for each in instruments for sound, root in each.root_by_sound.items()}


RECIPES = {pack: import_module(f"assets.{pack}").recipes() for pack in PACKS}
SOUNDS = {
    pack: {recipe.name: recipe.samples for recipe in recipes if isinstance(recipe, Sound)}
    for pack, recipes in RECIPES.items()
}
SONGS = {
    pack: {recipe.name: recipe for recipe in recipes if isinstance(recipe, Song)}
    for pack, recipes in RECIPES.items()
}
ROOTS = {pack: roots_in(pack) for pack in PACKS}

TRACKS = [Track(pack, name) for pack in PACKS for name in SONGS[pack]]
SEA_THEME = Track(SEA_PACK, "theme")
HURRIED_SEA_THEME = SEA_THEME._replace(tempo=1.5)
ARRANGEMENTS = [Track(LAUNCHER_PACK, cabinet.package) for cabinet in CABINETS]

HOUSE_TRIO = [{"double-bass"}, {"electric-piano"}, {"kick", "brush", "hi-hat"}]
PARTS = {
    SEA_THEME: [
        {"bass"},
        {"ukulele"},
        {"pan-low", "pan-high", "squeezebox", "ocarina"},
        {"kick", "bongo", "shaker"},
    ],
    Track(LAUNCHER_PACK, "man_over_board"): [
        *HOUSE_TRIO,
        {"ukulele"},
        {"pan-low", "pan-high", "squeezebox", "lap-steel"},
        {"bongo"},
    ],
    Track(LAUNCHER_PACK, "small_wiener"): [
        *HOUSE_TRIO,
        {"harpsichord-low"},
        {"harpsichord-high", "organ-low", "organ-high"},
        {"escapement"},
    ],
    Track(LAUNCHER_PACK, "tower_defender"): [
        *HOUSE_TRIO,
        {"tin-horn-low", "music-box-low"},
        {"music-box-middle", "music-box-high", "tin-horn-high"},
        {"tin-drum"},
    ],
}


def voice(track, note):
    """A note in stereo, as the game plays it."""
    sample = SOUNDS[track.pack][note.sound]
    length = round(sounding_seconds(track, note) * SAMPLE_RATE)
    positions = np.arange(length) * 2 ** (note.semitones / 12)
    played = note.volume * np.interp(positions, np.arange(len(sample)), sample)
    if note.hold_beats:
        past_hold = np.arange(length) / SAMPLE_RATE - note.hold_beats * track.beat_seconds
        played *= np.clip(1 - past_hold / RELEASE_SECONDS, 0, 1)
    angle = (note.pan + 1) * np.pi / 4
    return np.outer([np.cos(angle), np.sin(angle)], played)


def sounding_seconds(track, note):
    ringing = len(SOUNDS[track.pack][note.sound]) / SAMPLE_RATE / 2 ** (note.semitones / 12)
    held = note.hold_beats * track.beat_seconds + RELEASE_SECONDS
    return min(ringing, held) if note.hold_beats else ringing


class Mix(NamedTuple):
    peak: float
    level_decibels: float
    seam: np.ndarray
    """The last second of the loop and the first, in stereo."""


@cache
def mixdown(track):
    """One turn of the loop, with the last notes ringing over its start."""
    length = round(track.song.length_beats * track.beat_seconds * SAMPLE_RATE)
    overhang = 3 * SAMPLE_RATE
    stereo = np.zeros((2, length + overhang))
    for note in track.song.notes:
        start = round(note.beat * track.beat_seconds * SAMPLE_RATE)
        played = voice(track, note)
        stereo[:, start : start + played.shape[1]] += played
    stereo[:, :overhang] += stereo[:, length:]
    loop = stereo[:, :length]
    seam = np.hstack([loop[:, -SAMPLE_RATE:], loop[:, :SAMPLE_RATE]])
    return Mix(np.abs(loop).max(), decibels(loop.std()), seam)


def pitched_notes(track):
    """Each note that has a pitch, in order, with its MIDI number."""
    roots = ROOTS[track.pack]
    notes = [note for note in sorted(track.song.notes) if note.sound in roots]
    return [(note, midi_number(roots[note.sound]) + note.semitones) for note in notes]


def effects_in(pack):
    in_songs = {note.sound for song in SONGS[pack].values() for note in song.notes}
    return [samples for name, samples in SOUNDS[pack].items() if name not in in_songs]


def strongest_hertz(samples, start_seconds, end_seconds, below_hertz=SAMPLE_RATE):
    part = samples[round(start_seconds * SAMPLE_RATE) : round(end_seconds * SAMPLE_RATE)]
    one_bin_per_hertz = np.abs(np.fft.rfft(part * np.hanning(len(part)), SAMPLE_RATE))
    return one_bin_per_hertz[:below_hertz].argmax()


def decibels(amplitude):
    return 20 * np.log10(amplitude)


@pytest.mark.parametrize("track", TRACKS, ids=str)
def test_songs_are_long_but_light_to_sequence(track):
    song = track.song
    assert song.length_beats >= 32 * 4
    assert all(0 <= note.beat < song.length_beats for note in song.notes)
    assert len(song.notes) / (song.length_beats * track.beat_seconds) <= 14


@pytest.mark.parametrize("track", TRACKS, ids=str)
def test_bass_harmony_melody_and_drums_play_in_every_bar(track):
    for part in PARTS[track]:
        bars = {note.beat // 4 for note in track.song.notes if note.sound in part}
        assert len(bars) == track.song.length_beats / 4, part


@pytest.mark.parametrize("track", TRACKS, ids=str)
def test_songs_stay_near_their_samples(track):
    assert max(abs(note.semitones) for note in track.song.notes) <= 7


@pytest.mark.parametrize("track", TRACKS, ids=str)
def test_no_note_loses_its_channel_on_the_desktop(track):
    """The mixer takes its channels in turn, even if another is free."""
    notes = sorted(track.song.notes)
    beats = [note.beat + turn * track.song.length_beats for turn in (0, 1) for note in notes]
    for note, taken_at_beat in zip(notes, beats[NOTE_CHANNELS:], strict=False):
        assert sounding_seconds(track, note) <= (taken_at_beat - note.beat) * track.beat_seconds


@pytest.mark.parametrize("track", [*TRACKS, HURRIED_SEA_THEME], ids=str)
def test_mixes_leave_room_for_effects(track):
    mix = mixdown(track)
    effects = effects_in(track.pack) + effects_in(SHARED_PACK)
    assert decibels(mix.peak) < -8
    assert -27 < mix.level_decibels < -23
    assert mix.peak + max(np.abs(samples).max() for samples in effects) < 1


@pytest.mark.parametrize("track", [*TRACKS, HURRIED_SEA_THEME], ids=str)
def test_loops_have_no_gap_or_click(track):
    seam = mixdown(track).seam
    assert decibels(seam[0].reshape(20, -1).std(axis=1).min()) > -45
    assert np.abs(seam[:, SAMPLE_RATE] - seam[:, SAMPLE_RATE - 1]).max() < 0.01


@pytest.mark.parametrize(("pack", "name"), [(pack, name) for pack in PACKS for name in ROOTS[pack]])
def test_instruments_are_in_tune(pack, name):
    root_hertz = hertz_of(ROOTS[pack][name])
    fundamental = strongest_hertz(SOUNDS[pack][name], 0, 0.6, below_hertz=round(1.5 * root_hertz))
    assert fundamental == pytest.approx(root_hertz, rel=0.005)


@pytest.mark.parametrize(
    ("pack", "name"), [(pack, name) for pack in PACKS for name in SOUNDS[pack]]
)
def test_sounds_have_silent_ends_and_no_offset(pack, name):
    samples = SOUNDS[pack][name]
    assert np.abs(samples[[0, 1, -2, -1]]).max() < 0.001
    assert abs(samples.mean()) < 1e-6


@pytest.mark.parametrize("pack", PACKS)
def test_each_bake_has_every_effect_and_fits_its_budget(pack, tmp_path):
    audio = [recipe for recipe in RECIPES[pack] if isinstance(recipe, Sound | Song)]
    bake(audio, tmp_path / "baked", tmp_path / "cache")
    sizes = {file.stem: file.stat().st_size for file in (tmp_path / "baked").glob("*.ogg")}
    assert EFFECTS_PLAYED.get(pack, set()) <= set(sizes)
    assert sum(sizes.values()) <= BUDGET_BYTES[pack]


def test_the_arrangements_share_tempo_and_length():
    shapes = {(track.song.beats_per_minute, track.song.length_beats) for track in ARRANGEMENTS}
    assert len(shapes) == 1


def test_the_arrangements_share_a_rhythm_section():
    backing = [rhythm_section.backing(section) for section in FORM]
    notes = set(sum(backing[1:], backing[0]).notes)
    assert all(notes < set(track.song.notes) for track in ARRANGEMENTS)


def test_the_arrangements_are_as_loud_as_each_other_and_as_the_sea_theme():
    levels = [mixdown(track).level_decibels for track in [*ARRANGEMENTS, SEA_THEME]]
    assert max(levels) - min(levels) < 0.5


@pytest.mark.parametrize("track", ARRANGEMENTS, ids=str)
def test_no_note_of_an_arrangement_lingers_after_a_swap(track):
    assert max(sounding_seconds(track, note) for note in track.song.notes) <= 1.5


@pytest.mark.parametrize("track", ARRANGEMENTS, ids=str)
def test_no_arrangement_dwells_on_a_semitone_or_a_minor_ninth(track):
    ring_beats, passing_beats = 0.7, 0.4
    for (first, pitch), (second, other_pitch) in combinations(pitched_notes(track), 2):
        if abs(pitch - other_pitch) % 12 == 1:
            end = min(note.beat + (note.hold_beats or ring_beats) for note in (first, second))
            assert end - second.beat < passing_beats, (first, second)


@pytest.mark.parametrize("name", sorted(MENU_EFFECTS))
def test_the_shared_menus_are_as_loud_as_the_sea_menus(name):
    shared, sea = (np.linalg.norm(SOUNDS[pack][name]) for pack in (SHARED_PACK, SEA_PACK))
    assert abs(decibels(shared / sea)) < 1.5


def test_the_sea_theme_stays_in_f_major():
    degrees = {(pitch - midi_number("F4")) % 12 for _, pitch in pitched_notes(SEA_THEME)}
    assert degrees == {0, 2, 4, 5, 7, 9, 11}


@pytest.mark.parametrize("track", [SEA_THEME, HURRIED_SEA_THEME], ids=str)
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


def test_harmonics_too_high_to_sample_are_left_out():
    assert np.array_equal(tone(0.01, 9000, (1, 1, 1)), tone(0.01, 9000, (1, 1)))


def test_an_instrument_can_sound_above_the_written_note():
    piccolo = Instrument({"low": "C4", "high": "C5"}, volume=1, octaves_up=1)
    (note,) = Grid(1, 1).melody(piccolo, "D4").notes
    assert (note.sound, note.semitones) == ("high", 2)


def test_a_figure_picks_its_notes_from_each_chord_in_turn():
    harp = Instrument({"harp": "C4"}, volume=1)
    harmony = Harmony("C | F", {"C": "C4 E4 G4", "F": "C4 F4 A4"})
    notes = Grid(4, 1).broken_chords(harp, harmony, "3-.2").notes
    played = [(note.beat, note.semitones, note.hold_beats) for note in notes]
    assert played == [(0, 7, 2), (3, 4, 1), (4, 9, 2), (7, 5, 1)]


@pytest.mark.parametrize("figure", ["0", "4", "X"])
def test_a_figure_cannot_pick_a_note_that_the_chord_lacks(figure):
    harp = Instrument({"harp": "C4"}, volume=1)
    with pytest.raises(NotationError, match="picks no note"):
        Grid(1, 1).broken_chords(harp, Harmony("C", {"C": "C4 E4 G4"}), figure)
