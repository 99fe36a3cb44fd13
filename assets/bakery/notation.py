"""Music written as text, on a grid of equal steps. A `|` or a new line ends a bar.

    melody   C5 - . a4 Bb4 - F#4 .    a word a step: a note, `-` to hold it, `.` to rest
    rhythm   X-.x X-x.                a character a step: a hit, `-` or `.`; spaces are ignored
    figure   1-3 2.3                  like a rhythm, but a digit picks one note of the chord
    chart    F | Bb C7                the chords of a bar share it equally

A capital plays at full volume and a small letter softly. C4 is middle C.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from assets.bakery.recipes import Note

HOLD = "-"
REST = "."
SOFT_VOLUME = 0.65

_NOTE_NAME = re.compile(r"([A-Ga-g])([#b]?)([0-8])")
_SEMITONES_ABOVE_C = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"b": -1, "": 0, "#": 1}


class NotationError(ValueError):
    """The text of a score cannot be read."""


def midi_number(note_name: str) -> int:
    match = _NOTE_NAME.fullmatch(note_name)
    if not match:
        raise NotationError(f"{note_name!r} is not a note: write one like C4, F#3 or Bb5.")
    letter, accidental, octave = match.groups()
    return 12 * (int(octave) + 1) + _SEMITONES_ABOVE_C[letter.upper()] + _ACCIDENTALS[accidental]


def hertz_of(note_name: str) -> float:
    return 440 * 2 ** ((midi_number(note_name) - midi_number("A4")) / 12)


class Stroke(NamedTuple):
    """A note name or a hit, with the holds that follow it."""

    symbol: str
    beat: float
    length_beats: float

    @property
    def volume(self) -> float:
        return SOFT_VOLUME if self.symbol[0].islower() else 1


@dataclass(frozen=True)
class Instrument:
    """Pitched samples and their place in the mix. A note plays the sample nearest its pitch."""

    root_by_sound: Mapping[str, str]
    """The note that each sample sounds when it is not shifted."""
    volume: float
    pan: float = 0
    rings: bool = False
    """Whether notes die away by themselves, however long they are written."""
    octaves_up: int = 0
    """How far above the written note it sounds."""

    def play(self, stroke: Stroke) -> Note:
        pitch = midi_number(stroke.symbol) + 12 * self.octaves_up
        shifts = {sound: pitch - midi_number(root) for sound, root in self.root_by_sound.items()}
        sound = min(shifts, key=lambda name: abs(shifts[name]))
        volume = self.volume * stroke.volume
        hold_beats = 0 if self.rings else stroke.length_beats
        return Note(stroke.beat, sound, shifts[sound], volume, self.pan, hold_beats)


@dataclass(frozen=True)
class Drum:
    """An unpitched sample and its place in the mix."""

    sound: str
    volume: float
    pan: float = 0
    semitones: float = 0

    def play(self, stroke: Stroke) -> Note:
        return Note(stroke.beat, self.sound, self.semitones, self.volume * stroke.volume, self.pan)


@dataclass(frozen=True)
class Phrase:
    """Some bars of music. `a + b` plays one after the other, and `a * 4` repeats."""

    length_beats: float
    notes: tuple[Note, ...]

    def __add__(self, following: "Phrase") -> "Phrase":
        moved = (note._replace(beat=note.beat + self.length_beats) for note in following.notes)
        return Phrase(self.length_beats + following.length_beats, (*self.notes, *moved))

    def __mul__(self, times: int) -> "Phrase":
        return sum([self] * times, Phrase(0, ()))


def together(*parts: Phrase) -> Phrase:
    lengths_beats = [part.length_beats for part in parts]
    if len(set(lengths_beats)) != 1:
        raise NotationError(f"Parts played together must be equally long: {lengths_beats} beats.")
    return Phrase(lengths_beats[0], tuple(note for part in parts for note in part.notes))


class Harmony:
    """The chord of each moment, from a chart and the notes of each chord: {"F": "A3 C4 F4"}."""

    def __init__(self, chart: str, voicings: Mapping[str, str]) -> None:
        self.bars = [bar.split() for bar in _split_bars(chart)]
        self._voicings = voicings
        if unknown := {chord for bar in self.bars for chord in bar} - set(voicings):
            raise NotationError(f"The chart uses {sorted(unknown)}, which no voicing spells out.")

    def note_names_at(self, bars_from_start: float) -> list[str]:
        bar, share = divmod(bars_from_start, 1)
        chords = self.bars[int(bar)]
        return self._voicings[chords[int(share * len(chords))]].split()


@dataclass(frozen=True)
class Grid:
    """A metre and its shortest note. Parts on different grids can play together."""

    beats_per_bar: int
    steps_per_beat: int

    def melody(self, instrument: Instrument, text: str) -> Phrase:
        bars = [bar.split() for bar in _split_bars(text)]
        return self._phrase(bars, map(instrument.play, self._strokes(bars)))

    def drums(self, drum: Drum, rhythm: str) -> Phrase:
        bars = _rhythm_bars(rhythm)
        return self._phrase(bars, map(drum.play, self._strokes(bars)))

    def chords(
        self, instrument: Instrument, harmony: Harmony, rhythm: str, strum_beats: float = 0
    ) -> Phrase:
        """Repeats the rhythm through the chart. A chord's notes start `strum_beats` apart."""
        bars = _repeated_through(harmony, _rhythm_bars(rhythm))
        notes = []
        for hit in self._strokes(bars):
            for string, name in enumerate(harmony.note_names_at(hit.beat / self.beats_per_bar)):
                symbol = name.lower() if hit.symbol.islower() else name
                beat = hit.beat + string * strum_beats
                notes.append(instrument.play(Stroke(symbol, beat, hit.length_beats)))
        return self._phrase(bars, notes)

    def broken_chords(self, instrument: Instrument, harmony: Harmony, figure: str) -> Phrase:
        """Repeats the figure through the chart. 1 is the first note of a chord's voicing."""
        bars = _repeated_through(harmony, _unspaced_bars(figure))
        notes = []
        for pick in self._strokes(bars):
            names = harmony.note_names_at(pick.beat / self.beats_per_bar)
            name_by_digit = {str(place): name for place, name in enumerate(names, start=1)}
            if pick.symbol not in name_by_digit:
                raise NotationError(f"{pick.symbol!r} picks no note of the chord {names}.")
            notes.append(instrument.play(pick._replace(symbol=name_by_digit[pick.symbol])))
        return self._phrase(bars, notes)

    def rest(self, bars: int) -> Phrase:
        return Phrase(bars * self.beats_per_bar, ())

    def _phrase(self, bars: Sequence[Sequence[str]], notes: Iterable[Note]) -> Phrase:
        return Phrase(len(bars) * self.beats_per_bar, tuple(notes))

    def _strokes(self, bars: Sequence[Sequence[str]]) -> list[Stroke]:
        self._check_lengths(bars)
        step_beats = 1 / self.steps_per_beat
        strokes: list[Stroke] = []
        for step, symbol in enumerate(symbol for bar in bars for symbol in bar):
            if symbol != HOLD:
                strokes.append(Stroke(symbol, step / self.steps_per_beat, step_beats))
            elif strokes:
                held = strokes.pop()
                strokes.append(held._replace(length_beats=held.length_beats + step_beats))
            else:
                raise NotationError(f"Bar 1 starts with {HOLD!r}, but there is nothing to hold.")
        return [stroke for stroke in strokes if stroke.symbol != REST]

    def _check_lengths(self, bars: Sequence[Sequence[str]]) -> None:
        steps = self.beats_per_bar * self.steps_per_beat
        for number, bar in enumerate(bars, start=1):
            if len(bar) != steps:
                raise NotationError(
                    f"Bar {number} has {len(bar)} steps, not {steps}: {' '.join(bar)}"
                )


def _split_bars(text: str) -> list[str]:
    bars = [bar for bar in re.split(r"[|\n]", text) if bar.strip()]
    if not bars:
        raise NotationError("A part needs at least one bar.")
    return bars


def _unspaced_bars(text: str) -> list[str]:
    return ["".join(bar.split()) for bar in _split_bars(text)]


def _repeated_through(harmony: Harmony, pattern: Sequence[str]) -> list[str]:
    return [pattern[index % len(pattern)] for index in range(len(harmony.bars))]


def _rhythm_bars(rhythm: str) -> list[str]:
    bars = _unspaced_bars(rhythm)
    if strays := set("".join(bars)) - {"X", "x", HOLD, REST}:
        raise NotationError(f"A rhythm is made of X, x, - and . only, not {sorted(strays)}.")
    return bars
