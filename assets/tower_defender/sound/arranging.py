"""How a table's tune becomes arrangements that share one form, so the game can swap on any beat."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto

import numpy as np

from assets.bakery.notation import Instrument, Phrase, together
from assets.bakery.recipes import Note
from assets.bakery.strain import Strain

_NOTE_LETTERS = re.compile(r"[A-Ga-g][#b]?")


class Mood(Enum):
    """Each arrangement has an accompaniment for each of these."""

    BRISK = auto()
    BROAD = auto()


Form = Sequence[tuple[Strain, Mood]]
Backing = Callable[[Strain, Mood], Phrase]
Soloists = tuple[tuple[Instrument, ...], ...]
"""Who has the melody of each strain of the form. It changes hands so that none of them tires."""


def played(form: Form, backing: Backing, soloists: Soloists) -> Phrase:
    strains = (
        together(backing(strain, mood), *map(strain.tune, players))
        for (strain, mood), players in zip(form, soloists, strict=True)
    )
    return sum(strains, Phrase(0, ()))


def strummed(strain: Strain, instrument: Instrument, rhythm: str) -> Phrase:
    """Chords whose strings sound one after another. The rhythm has the melody's steps."""
    return strain.grid.chords(instrument, strain.harmony, rhythm, strum_beats=0.025)


def respelt(strain: Strain, chords: Mapping[str, str], notes: Mapping[str, str]) -> Strain:
    """With some chords, and some notes in every octave, swapped for others."""
    spellings = {**notes, **{old.lower(): new.lower() for old, new in notes.items()}}
    return strain._replace(
        chart=" ".join(chords.get(word, word) for word in strain.chart.split()),
        melody=_NOTE_LETTERS.sub(lambda name: spellings.get(name[0], name[0]), strain.melody),
    )


def lilting(phrase: Phrase) -> Phrase:
    """Each pair of quavers becomes long and short. The beats stay where they were."""

    def swung(beat: float) -> float:
        whole, part = divmod(beat, 1)
        return whole + float(np.interp(part, (0, 1 / 2, 1), (0, 2 / 3, 1)))

    def moved(note: Note) -> Note:
        start, end = swung(note.beat), swung(note.beat + note.hold_beats)
        return note._replace(beat=start, hold_beats=end - start)

    return replace(phrase, notes=tuple(map(moved, phrase.notes)))
