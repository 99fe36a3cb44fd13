"""A strain of a song, in any metre, and the ways in which a band can play it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from assets.bakery.notation import Drum, Grid, Harmony, Instrument, Phrase, together
from assets.bakery.recipes import Song
from assets.bakery.voicings import VOICINGS

EIGHTHS = Grid(beats_per_bar=4, steps_per_beat=2)
SIXTEENTHS = Grid(beats_per_bar=4, steps_per_beat=4)

Bar = Mapping[Drum, str]
"""A bar for each drum."""


class Strain(NamedTuple):
    """A melody and the chords under it. A rhythm or a figure divides the bar as it likes."""

    chart: str
    melody: str
    grid: Grid = EIGHTHS

    @property
    def harmony(self) -> Harmony:
        return Harmony(self.chart, {name: voicing.chord for name, voicing in VOICINGS.items()})

    def tune(self, instrument: Instrument) -> Phrase:
        return self.grid.melody(instrument, self.melody)

    def chords(self, instrument: Instrument, rhythm: str) -> Phrase:
        return self._grid_of(rhythm).chords(instrument, self.harmony, rhythm)

    def broken_chords(self, instrument: Instrument, figure: str) -> Phrase:
        return self._grid_of(figure).broken_chords(instrument, self.harmony, figure)

    def bass(self, instrument: Instrument, figure: str) -> Phrase:
        feet = Harmony(self.chart, {name: voicing.bass for name, voicing in VOICINGS.items()})
        return self._grid_of(figure).broken_chords(instrument, feet, figure)

    def drums(self, *grooves: Bar, fill: Bar) -> Phrase:
        """The grooves take turns. The fill has the last bar, to announce the next strain."""
        turns = [grooves[bar % len(grooves)] for bar in range(len(self.harmony.bars) - 1)]
        return sum(map(self._drummed, [*turns, fill]), Phrase(0, ()))

    def _drummed(self, bar: Bar) -> Phrase:
        return together(*(self._grid_of(hits).drums(drum, hits) for drum, hits in bar.items()))

    def _grid_of(self, pattern: str) -> Grid:
        steps = len(pattern.partition("|")[0].replace(" ", ""))
        return replace(self.grid, steps_per_beat=steps // self.grid.beats_per_bar)


def late(phrase: Phrase, beats: float) -> Phrase:
    """For an echo, or the second half of an ornament."""
    return replace(phrase, notes=tuple(n._replace(beat=n.beat + beats) for n in phrase.notes))


def shifted(phrase: Phrase, semitones: float) -> Phrase:
    notes = tuple(note._replace(semitones=note.semitones + semitones) for note in phrase.notes)
    return replace(phrase, notes=notes)


def looped(name: str, beats_per_minute: float, form: Phrase, gain: float = 1) -> Song:
    """`gain` makes a song as loud as the others, and leaves the balance of its band alone."""
    notes = [note._replace(volume=note.volume * gain) for note in form.notes]
    return Song(name, beats_per_minute, form.length_beats, notes)
