"""Every chord that a `Strain` may name, placed where the samples of its players can reach."""

from typing import NamedTuple


class Voicing(NamedTuple):
    """A chord, as the hands and the feet play it."""

    chord: str
    bass: str
    """The lowest note of the harmony, and another to step to."""


VOICINGS = {
    "C": Voicing("G3 C4 E4", "C3 G2"),
    "Cm": Voicing("G3 C4 Eb4", "C3 G2"),
    "Db": Voicing("Ab3 Db4 F4", "Db3 Ab2"),
    "D": Voicing("A3 D4 F#4", "D3 A2"),
    "D/A": Voicing("A3 D4 F#4", "A2 D3"),
    "Dm": Voicing("A3 D4 F4", "D3 A2"),
    "Dm/A": Voicing("A3 D4 F4", "A2 D3"),
    "Eb": Voicing("Bb3 Eb4 G4", "Eb3 Bb2"),
    "E": Voicing("G#3 B3 E4", "E2 B2"),
    "Esus": Voicing("A3 B3 E4", "E2 B2"),
    "Em": Voicing("G3 B3 E4", "E2 B2"),
    "E7/G#": Voicing("B3 D4 E4", "G#2 E2"),
    "F": Voicing("A3 C4 F4", "F2 C3"),
    "F/C": Voicing("A3 C4 F4", "C3 F2"),
    "Fm": Voicing("Ab3 C4 F4", "F2 C3"),
    "F#m": Voicing("A3 C#4 F#4", "F#2 C#3"),
    "G": Voicing("G3 B3 D4", "G2 D3"),
    "Gsus": Voicing("G3 C4 D4", "G2 D3"),
    "G/F": Voicing("B3 D4 G4", "F2 D3"),
    "G/B": Voicing("G3 D4 G4", "B2 G2"),
    "Gm": Voicing("Bb3 D4 G4", "G2 D3"),
    "Ab": Voicing("Ab3 C4 Eb4", "Ab2 Eb3"),
    "A": Voicing("A3 C#4 E4", "A2 E2"),
    "Asus": Voicing("A3 D4 E4", "A2 E2"),
    "A/C#": Voicing("A3 C#4 E4", "C#3 A2"),
    "Am": Voicing("A3 C4 E4", "A2 E2"),
    "Bb": Voicing("Bb3 D4 F4", "Bb2 F2"),
    "Bbm": Voicing("Bb3 Db4 F4", "Bb2 F2"),
    "Bm": Voicing("B3 D4 F#4", "B2 F#2"),
}
