from itertools import combinations

import numpy as np
import pytest

from assets.bakery.recipes import SAMPLE_RATE
from game.arcade.catalogue import LAUNCHER_PACK, SHARED_PACK
from game.host.desktop.mixer import NOTE_CHANNELS
from tests.assets.listening import (
    ADVENTURE_THEMES,
    ARRANGEMENTS,
    CASTLE_PACK,
    ENDING,
    HURRIED_SEA_THEMES,
    NIGHT_THEME,
    SEA_THEME,
    SEA_THEMES,
    STORM_THEME,
    TABLE_THEMES,
    TIN_ENDING,
    TIN_PACK,
    TIN_THEMES,
    TIN_TITLE,
    TITLE,
    TRACKS,
    TRAINING,
    Track,
    decibels,
    effects_in,
    mixdown,
    most_notes_at_once,
    pitched_notes,
)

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
    TITLE: [
        {"organ-pedal"},
        {"organ-low"},
        {"music-box-low", "music-box-high", "organ-high"},
        {"escapement"},
    ],
    TRAINING: [
        {"bass", "organ-pedal"},
        {"harpsichord-low", "organ-low"},
        {"harpsichord-high", "organ-high", "music-box-low", "music-box-high"},
        {"gears", "escapement"},
    ],
    Track(CASTLE_PACK, "castle"): [
        {"organ-pedal"},
        {"organ-low"},
        {"music-box-low", "music-box-high", "flute", "harpsichord-high"},
        {"escapement"},
    ],
    Track(CASTLE_PACK, "kitchen"): [
        {"bass"},
        {"harpsichord-low", "organ-low"},
        {"saucepan", "reed", "harpsichord-high"},
        {"kick"},
    ],
    Track(CASTLE_PACK, "baths"): [
        {"bass"},
        {"harpsichord-low"},
        {"flute", "organ-high", "music-box-high"},
        {"escapement"},
    ],
    Track(CASTLE_PACK, "rookery"): [
        {"organ-pedal"},
        {"organ-low"},
        {"post-horn", "flute"},
        {"snare"},
    ],
    Track(CASTLE_PACK, "vacuum"): [
        {"bass"},
        {"organ-low"},
        {"post-horn", "organ-high", "harpsichord-high"},
        {"kick"},
    ],
    Track(CASTLE_PACK, "duck"): [
        {"organ-pedal", "bass"},
        {"harpsichord-low", "organ-low"},
        {"reed", "post-horn", "flute"},
        {"snare"},
    ],
    Track(CASTLE_PACK, "postmaster"): [
        {"bass"},
        {"organ-low", "harpsichord-low"},
        {"harpsichord-high", "reed", "post-horn"},
        {"kick"},
    ],
    Track(CASTLE_PACK, "duchess"): [
        {"bass", "organ-pedal"},
        {"harpsichord-low", "organ-low"},
        {"organ-low", "organ-high", "harpsichord-high", "chime"},
        {"kick", "snare", "kettle", "escapement"},
    ],
    ENDING: [
        {"organ-pedal", "bass"},
        {"harpsichord-low"},
        {"post-horn", "music-box-low", "music-box-high", "flute", "saucepan", "reed"},
        {"escapement"},
    ],
    TIN_TITLE: [
        {"tuba"},
        {"toy-piano-low", "tin-horn-low"},
        {"toy-piano-high", "tin-horn-high", "whistle-low", "whistle-high", "glockenspiel-low"},
        {"tin-drum", "woodblock"},
    ],
    Track(TIN_PACK, "meadow-calm"): [
        {"tuba"},
        {"toy-piano-low"},
        {"toy-piano-high", "ocarina-low", "ocarina-high", "glockenspiel-low", "glockenspiel-high"},
        {"woodblock"},
    ],
    Track(TIN_PACK, "meadow-march"): [
        {"tuba"},
        {"toy-piano-low", "tin-horn-low"},
        {
            *("tin-horn-high", "toy-piano-high"),
            *("whistle-low", "whistle-high", "ocarina-low", "ocarina-high"),
        },
        {"tin-drum"},
    ],
    Track(TIN_PACK, "meadow-boss"): [
        {"tuba"},
        {"tin-horn-low"},
        {"kazoo-low", "kazoo-high", "tin-horn-high", "toy-piano-high"},
        {"biscuit-tin"},
    ],
    Track(TIN_PACK, "shore-calm"): [
        {"bass"},
        {"ukulele"},
        {"pan-low", "pan-high", "ocarina-low", "ocarina-high", "concertina-low", "concertina-high"},
        {"shaker"},
    ],
    Track(TIN_PACK, "shore-march"): [
        {"bass"},
        {"ukulele"},
        {"pan-low", "pan-high", "whistle-low", "whistle-high", "concertina-low", "concertina-high"},
        {"bongo"},
    ],
    Track(TIN_PACK, "shore-boss"): [
        {"tuba"},
        {"concertina-low"},
        {"concertina-high", "kazoo-low", "kazoo-high", "whistle-low", "whistle-high"},
        {"biscuit-tin"},
    ],
    Track(TIN_PACK, "winter-calm"): [
        {"bass"},
        {"music-box-low"},
        {"music-box-high", "toy-piano-high", "balalaika", "ocarina-low", "ocarina-high"},
        {"sleigh-bells"},
    ],
    Track(TIN_PACK, "winter-march"): [
        {"tuba"},
        {"ukulele", "music-box-low"},
        {"balalaika", "concertina-high", "music-box-high"},
        {"sleigh-bells"},
    ],
    Track(TIN_PACK, "winter-boss"): [
        {"tuba"},
        {"tin-horn-low", "concertina-low"},
        {"tin-horn-high", "balalaika", "concertina-high", "music-box-high"},
        {"biscuit-tin"},
    ],
    TIN_ENDING: [
        {"tuba", "bass"},
        {"music-box-low", "tin-horn-low", "ukulele", "concertina-low"},
        {
            *("glockenspiel-low", "glockenspiel-high", "whistle-low", "whistle-high"),
            *("pan-low", "pan-high", "music-box-high"),
        },
        {"woodblock", "tin-drum", "shaker", "sleigh-bells"},
    ],
}


@pytest.mark.parametrize("track", TRACKS, ids=str)
def test_songs_are_long_but_light_to_sequence(track):
    song = track.song
    assert track.bars >= 32
    assert all(0 <= note.beat < song.length_beats for note in song.notes)
    assert len(song.notes) / (song.length_beats * track.beat_seconds) <= 14


@pytest.mark.parametrize("track", TRACKS, ids=str)
def test_bass_harmony_melody_and_drums_play_in_every_bar(track):
    for part in PARTS[track]:
        bars = {note.beat // track.beats_per_bar for note in track.song.notes if note.sound in part}
        assert len(bars) == track.bars, part


@pytest.mark.parametrize("track", TRACKS, ids=str)
def test_songs_stay_near_their_samples(track):
    assert max(abs(note.semitones) for note in track.song.notes) <= 7


@pytest.mark.parametrize("track", [*TRACKS, *HURRIED_SEA_THEMES], ids=str)
def test_no_note_loses_its_channel_on_the_desktop(track):
    assert most_notes_at_once(track) <= NOTE_CHANNELS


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


@pytest.mark.parametrize("track", [*ADVENTURE_THEMES, *TIN_THEMES], ids=str)
def test_an_adventure_theme_has_at_least_three_different_sections(track):
    span = 8 * track.beats_per_bar
    sections = [set() for _ in range(int(track.bars) // 8)]
    for note, pitch in pitched_notes(track):
        sections[int(note.beat // span)].add((round(note.beat % span, 3), pitch))

    def contrast(first, second):
        return len(first & second) < len(first | second) / 4

    trios = combinations(sections, 3)
    assert any(all(contrast(*pair) for pair in combinations(trio, 2)) for trio in trios)


@pytest.mark.parametrize(
    "tracks", [ARRANGEMENTS, SEA_THEMES, *TABLE_THEMES.values()], ids=["hall", "sea", *TABLE_THEMES]
)
def test_the_arrangements_share_tempo_and_length(tracks):
    shapes = {(track.song.beats_per_minute, track.song.length_beats) for track in tracks}
    assert len(shapes) == 1


@pytest.mark.parametrize(
    "track",
    [*ARRANGEMENTS, NIGHT_THEME, STORM_THEME, TITLE, TRAINING, *ADVENTURE_THEMES, *TIN_THEMES],
    ids=str,
)
def test_no_arrangement_dwells_on_a_semitone_or_a_minor_ninth(track):
    ring_beats, passing_beats = 0.7, 0.4
    for (first, pitch), (second, other_pitch) in combinations(pitched_notes(track), 2):
        if abs(pitch - other_pitch) % 12 == 1:
            end = min(note.beat + (note.hold_beats or ring_beats) for note in (first, second))
            assert end - second.beat < passing_beats, (first, second)
