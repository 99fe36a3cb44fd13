import sys
import time
from functools import cache
from importlib import import_module
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np
import pygame
import pytest

from assets.bakery.audio import write_sound
from assets.bakery.notation import Grid, Harmony, Instrument, NotationError, hertz_of, midi_number
from assets.bakery.oven import bake
from assets.bakery.recipes import SAMPLE_RATE, Song, Sound
from assets.bakery.synth import tone
from assets.launcher.music import rhythm_section
from assets.launcher.music.tune import FORM
from game.arcade.catalogue import CABINETS, LAUNCHER_PACK, MAN_OVER_BOARD, PACKS, SHARED_PACK
from game.engine.host import RELEASE_SECONDS, Voice
from game.host.desktop.mixer import EFFECT_CHANNELS, NOTE_CHANNELS, Mixer

SEA_PACK = MAN_OVER_BOARD.package
BUDGET_BYTES = {SHARED_PACK: 45_000, LAUNCHER_PACK: 230_000, SEA_PACK: 340_000}
MENU_EFFECTS = {"menu-move", "menu-choose", "menu-refuse"}
EFFECTS_PLAYED = {
    SHARED_PACK: {*MENU_EFFECTS, "menu-back", "menu-tick", "coin", "connect"},
    SEA_PACK: {
        *MENU_EFFECTS,
        *("bwoop", "splash", "miss", "flounder", "rub-out", "new-row", "thud"),
        *("count", "go", "streak", "streak-lost", "round-won", "win", "record", "game-over"),
        *("heartbeat", "gasp", "drown"),
        *("clam-open", "clam-shut", "pearl", "wave-send", "wave-crash", "thunder", "nightfall"),
    },
}
F_MAJOR = {0, 2, 4, 5, 7, 9, 11}
PENTATONIC = {0, 2, 4, 7, 9}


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
NIGHT_THEME = Track(SEA_PACK, "theme-night")
STORM_THEME = Track(SEA_PACK, "theme-storm")
SEA_THEMES = [SEA_THEME, NIGHT_THEME, STORM_THEME]
HURRIED_SEA_THEMES = [track._replace(tempo=1.5) for track in SEA_THEMES]
ARRANGEMENTS = [Track(LAUNCHER_PACK, cabinet.package) for cabinet in CABINETS]

HOUSE_TRIO = [{"double-bass"}, {"electric-piano"}, {"kick", "brush", "hi-hat"}]
PARTS = {
    SEA_THEME: [
        {"bass"},
        {"ukulele"},
        {"pan-low", "pan-high", "squeezebox", "ocarina"},
        {"kick", "bongo", "shaker"},
    ],
    NIGHT_THEME: [{"bass"}, {"haze"}, {"glass", "squeezebox", "ocarina"}, {"kick"}],
    STORM_THEME: [
        {"growl"},
        {"tremolo"},
        {"horn-low", "horn-high", "pan-low", "pan-high"},
        {"tom"},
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


def most_notes_at_once(track):
    """Over two turns of the loop, with each note as late as a slow frame can make it."""
    late_seconds = 0.1
    notes, length_beats = track.song.notes, track.song.length_beats
    beats = np.array([note.beat + turn * length_beats for turn in (0, 1) for note in notes])
    starts = beats * track.beat_seconds
    ends = starts + [sounding_seconds(track, note) for note in notes] * 2 + late_seconds
    return max(np.count_nonzero((starts <= moment) & (moment < ends)) for moment in starts)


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


def loudest_decibels(samples, above_hertz=0):
    """The level of the loudest fifth of a second, which is about what the ear sums."""
    window = SAMPLE_RATE // 5
    padded = np.pad(samples, window)
    heard = np.fft.rfftfreq(len(padded), 1 / SAMPLE_RATE) >= above_hertz
    energy = np.cumsum(np.fft.irfft(np.fft.rfft(padded) * heard) ** 2)
    return decibels(np.sqrt((energy[window:] - energy[:-window]).max() / window))


def degree_in_f(pitch):
    return (pitch - midi_number("F4")) % 12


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


@pytest.mark.parametrize("track", [*TRACKS, *HURRIED_SEA_THEMES], ids=str)
def test_no_note_loses_its_channel_on_the_desktop(track):
    assert most_notes_at_once(track) <= NOTE_CHANNELS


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


@pytest.mark.parametrize("track", [*TRACKS, *HURRIED_SEA_THEMES], ids=str)
def test_mixes_leave_room_for_effects(track):
    mix = mixdown(track)
    effects = effects_in(track.pack) + effects_in(SHARED_PACK)
    assert decibels(mix.peak) < -8
    assert -27 < mix.level_decibels < -23
    assert mix.peak + max(np.abs(samples).max() for samples in effects) < 1


@pytest.mark.parametrize("track", [*TRACKS, *HURRIED_SEA_THEMES], ids=str)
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


@pytest.mark.parametrize("tracks", [ARRANGEMENTS, SEA_THEMES], ids=["hall", "sea"])
def test_the_arrangements_share_tempo_and_length(tracks):
    shapes = {(track.song.beats_per_minute, track.song.length_beats) for track in tracks}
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


@pytest.mark.parametrize("track", [*ARRANGEMENTS, NIGHT_THEME, STORM_THEME], ids=str)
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
