import pytest

from assets.bakery.notation import (
    SOFT_VOLUME,
    Drum,
    Grid,
    Harmony,
    Instrument,
    NotationError,
    hertz_of,
    midi_number,
    together,
)
from assets.bakery.recipes import Note

GRID = Grid(beats_per_bar=2, steps_per_beat=2)
FLUTE = Instrument({"flute": "C4"}, volume=1, pan=0.5)
TOM = Drum("tom", volume=1, semitones=-2)
VOICINGS = {"C": "C4 E4", "Gm": "Bb3 D4"}


@pytest.mark.parametrize(
    ("name", "number"), [("C4", 60), ("F#3", 54), ("Bb4", 70), ("bb4", 70), ("b4", 71)]
)
def test_note_names(name, number):
    assert midi_number(name) == number


def test_concert_pitch():
    assert hertz_of("A3") == 220


def test_a_melody_rests_softens_and_holds_over_a_bar_line():
    phrase = GRID.melody(FLUTE, "C4 . d4 - | - . . . \n G4 . - .")
    assert phrase.length_beats == 6
    assert phrase.notes == (
        Note(0, "flute", 0, 1, 0.5, hold_beats=0.5),
        Note(1, "flute", 2, SOFT_VOLUME, 0.5, hold_beats=1.5),
        Note(4, "flute", 7, 1, 0.5, hold_beats=0.5),
    )


def test_a_ringing_instrument_plays_its_nearest_sample_to_the_end():
    bells = Instrument({"low": "C4", "high": "C5"}, volume=1, rings=True)
    assert GRID.melody(bells, "E4 - A4 -").notes == (Note(0, "low", 4), Note(1, "high", -3))


def test_drums():
    assert GRID.drums(TOM, "X. .x").notes == (Note(0, "tom", -2), Note(1.5, "tom", -2, SOFT_VOLUME))


def test_chords_strum_the_rhythm_through_the_chart():
    phrase = GRID.chords(FLUTE, Harmony("C Gm | C", VOICINGS), "X.x.", strum_beats=0.25)
    assert [note.beat for note in phrase.notes] == [0, 0.25, 1, 1.25, 2, 2.25, 3, 3.25]
    assert [note.semitones for note in phrase.notes] == [0, 4, -2, 2, 0, 4, 0, 4]
    assert [note.volume for note in phrase.notes[:4]] == [1, 1, SOFT_VOLUME, SOFT_VOLUME]


def test_phrases_follow_repeat_and_overlap():
    bar = GRID.drums(TOM, "X...")
    phrase = together(bar * 2, GRID.rest(bars=1) + GRID.drums(TOM, "..X."))
    assert phrase.length_beats == 4
    assert [note.beat for note in phrase.notes] == [0, 2, 3]


@pytest.mark.parametrize(
    ("write", "message"),
    [
        (lambda: GRID.melody(FLUTE, "C4 H4 . ."), "'H4' is not a note"),
        (lambda: GRID.melody(FLUTE, "C4 . . . | D4 - -"), "Bar 2 has 3 steps, not 4: D4 - -"),
        (lambda: GRID.melody(FLUTE, "- C4 . ."), "nothing to hold"),
        (lambda: GRID.melody(FLUTE, " "), "at least one bar"),
        (lambda: GRID.drums(TOM, "X...."), "Bar 1 has 5 steps"),
        (lambda: GRID.drums(TOM, "X.o."), r"not \['o'\]"),
        (lambda: Harmony("C | F", VOICINGS), r"uses \['F'\]"),
        (lambda: together(GRID.rest(bars=1), GRID.rest(bars=2)), r"\[2, 4\] beats"),
    ],
)
def test_mistakes_are_named(write, message):
    with pytest.raises(NotationError, match=message):
        write()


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
