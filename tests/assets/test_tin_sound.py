from collections import defaultdict
from itertools import combinations, pairwise

import numpy as np
import pytest

from assets.bakery.notation import hertz_of, midi_number
from assets.bakery.recipes import SAMPLE_RATE
from assets.bakery.strain import Strain
from assets.bakery.synth import delayed, mix
from assets.tower_defender.sound import (
    TITLE_SOUNDS,
    meadow_tune,
    shore_tune,
    title,
    towers,
    winter_tune,
)
from assets.tower_defender.sound.arranging import lilting, respelt
from assets.tower_defender.sound.band import HORN
from assets.tower_defender.sound.reports import REPEAT_SECONDS
from game.arcade.catalogue import SHARED_PACK
from game.tower_defender.content.layout import slug
from game.tower_defender.content.towers import TOWERS
from tests.assets.listening import (
    EFFECTS_PLAYED,
    ROOTS,
    SOUNDS,
    TABLE_THEMES,
    TIN_ENDING,
    TIN_PACK,
    TIN_THEMES,
    TIN_TITLE,
    baked_bytes,
    decibels,
    loudest_decibels,
    mixdown,
    pitched_notes,
    strongest_hertz,
)

TIN = SOUNDS[TIN_PACK]
REPORTS = [f"fire-{slug(name)}" for name in TOWERS]
EFFECTS = {*REPORTS, *EFFECTS_PLAYED[TIN_PACK]}
MENUS = ["menu-move", "menu-choose"]
CALM, MARCH, BOSS = TABLE_THEMES["meadow"]
SCALE_OF_C = {0, 2, 4, 5, 7, 9, 11}
A_FLAT, B_FLAT, D_FLAT, E_FLAT = 8, 10, 1, 3


def loudness(name):
    return loudest_decibels(TIN[name], above_hertz=100)


def outline(name):
    """A coarse spectrogram of unit length, which neither level nor the noise's seed alters much."""
    slices = np.pad(TIN[name], (0, SAMPLE_RATE))[: SAMPLE_RATE * 4 // 5].reshape(24, -1)
    power = np.abs(np.fft.rfft(slices)) ** 2
    bands = np.sqrt(np.add.reduceat(power, np.geomspace(3, 384, 15).astype(int), axis=1))
    return bands.ravel() / np.linalg.norm(bands)


def test_every_tower_has_a_report_and_no_two_are_alike():
    for first, second in combinations(REPORTS, 2):
        assert outline(first) @ outline(second) < 0.8, (first, second)


def test_a_tower_with_no_report_fails_the_bake(monkeypatch):
    monkeypatch.delitem(towers.REPORTS, "Saw")
    with pytest.raises(LookupError, match="Saw"):
        towers.sounds()


@pytest.mark.parametrize("name", [*REPORTS, "pop"])
def test_what_plays_all_the_time_soon_gives_up_its_channel(name):
    assert len(TIN[name]) / SAMPLE_RATE < 0.65


@pytest.mark.parametrize("tower", ["lazer", "flame", "freeze", "saw"])
def test_a_tower_that_works_without_a_break_sounds_without_one(tower):
    texture = mix(delayed(turn * REPEAT_SECONDS, TIN[f"fire-{tower}"]) for turn in range(6))
    levels = texture[SAMPLE_RATE // 4 :][:SAMPLE_RATE].reshape(20, -1).std(axis=1)
    assert decibels(levels.max() / levels.min()) < 7


def test_cues_sit_above_hits_and_hits_above_the_towers():
    tiers = [REPORTS, ["pop", "blast", "missile-hit"], ["build", "wave", "pop-big"], ["leak"]]
    for softer, louder in pairwise(tiers):
        assert max(map(loudness, softer)) + 0.5 < min(map(loudness, louder))


def test_a_leak_is_the_loudest_effect_and_the_cursor_the_softest():
    ranked = sorted(EFFECTS, key=loudness)
    assert (ranked[0], ranked[-1]) == ("cursor", "leak")


@pytest.mark.parametrize("name", MENUS)
def test_the_menus_are_as_loud_as_the_shared_ones(name):
    shared, own = (np.linalg.norm(SOUNDS[pack][name]) for pack in (SHARED_PACK, TIN_PACK))
    assert abs(decibels(shared / own)) < 1.5


@pytest.mark.parametrize("name", ["won", "lost"])
def test_a_battle_ends_with_a_jingle_of_two_or_three_seconds(name):
    assert 2 <= len(TIN[name]) / SAMPLE_RATE <= 3


@pytest.mark.parametrize("name", ["star", "rank-up"])
def test_what_the_game_transposes_starts_on_the_tonic(name):
    assert strongest_hertz(TIN[name], 0, 0.4) == pytest.approx(hertz_of("C6"), rel=0.005)


@pytest.mark.parametrize(
    ("track", "key"),
    [
        (CALM, SCALE_OF_C | {B_FLAT}),
        (MARCH, SCALE_OF_C | {B_FLAT}),
        (BOSS, SCALE_OF_C - {9} | {E_FLAT, A_FLAT, B_FLAT, D_FLAT}),
        *((track, SCALE_OF_C) for track in TABLE_THEMES["shore"][:2]),
        (TABLE_THEMES["shore"][2], SCALE_OF_C - {4, 11} | {E_FLAT, B_FLAT}),
        *((track, SCALE_OF_C | {A_FLAT}) for track in TABLE_THEMES["winter"][:2]),
        (TABLE_THEMES["winter"][2], SCALE_OF_C | {A_FLAT, B_FLAT}),
    ],
    ids=lambda value: getattr(value, "name", "key"),
)
def test_the_battle_keeps_to_its_key_and_its_trios(track, key):
    assert {pitch % 12 for _, pitch in pitched_notes(track)} == key


@pytest.mark.parametrize("table", TABLE_THEMES)
def test_the_music_grows_with_the_danger(table):
    for softer, louder in pairwise(TABLE_THEMES[table]):
        assert mixdown(softer).level_decibels + 0.5 < mixdown(louder).level_decibels
        assert len(softer.song.notes) < len(louder.song.notes)


def test_every_table_is_as_loud_as_the_others():
    for tracks in zip(*TABLE_THEMES.values(), strict=True):
        assert np.ptp([mixdown(track).level_decibels for track in tracks]) < 0.5


@pytest.mark.parametrize(
    "strain",
    [title.COMING_HOME, meadow_tune.ANSWER, shore_tune.ANSWER, winter_tune.ANSWER],
    ids=["title", *TABLE_THEMES],
)
def test_the_ending_recalls_every_tune(strain):
    def letters(pitches):
        return bytes(int(pitch) % 12 for pitch in pitches)

    roots = ROOTS[TIN_PACK]
    tune = letters(midi_number(roots[n.sound]) + n.semitones for n in strain.tune(HORN).notes)
    lines_by_player = defaultdict(list)
    for note, pitch in pitched_notes(TIN_ENDING):
        lines_by_player[note.pan].append(pitch)
    assert any(tune in letters(line) for line in lines_by_player.values())


def test_respelling_swaps_whole_names_and_keeps_soft_notes_soft():
    strain = respelt(Strain("G | Gm", "B4 b4 Bb4 bb4 |B5 - . Eb5"), {"G": "Eb"}, {"B": "Bb"})
    assert strain == Strain("Eb | Gm", "Bb4 bb4 Bb4 bb4 |Bb5 - . Eb5")


def test_a_lilt_moves_the_off_beats_and_leaves_the_beats():
    notes = lilting(Strain("C", "C5 D5 E5 - . F5 - .").tune(HORN)).notes
    assert [3 * note.beat for note in notes] == pytest.approx([0, 2, 3, 8])
    assert [3 * note.hold_beats for note in notes] == pytest.approx([2, 1, 3, 3])


def test_the_pack_has_only_what_it_plays_and_the_title_only_its_own_sounds(tmp_path):
    sizes = baked_bytes(TIN_PACK, tmp_path)
    band = {note.sound for track in TIN_THEMES for note in track.song.notes}
    assert set(sizes) == band | EFFECTS
    assert {*(note.sound for note in TIN_TITLE.song.notes), *MENUS} == TITLE_SOUNDS
    assert sum(sizes[name] for name in TITLE_SOUNDS) <= 200_000
    assert sum(sizes.values()) <= 620_000
