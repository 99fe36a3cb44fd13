"""Two spellings of each chord. Both lie under the melody, and never a semitone from each other."""

LUSH = {
    "C": "E3 A3 D4",
    "C7": "E3 Bb3 D4",
    "Dm7": "F3 A3 C4",
    "D7": "F#3 C4 E4",
    "Em7": "E3 G3 D4",
    "E7": "E3 G#3 D4",
    "Fmaj7": "F3 A3 E4",
    "Fm6": "F3 Ab3 D4",
    "F#m7b5": "F#3 C4 E4",
    "G6": "G3 B3 E4",
    "Gm7": "F3 Bb3 D4",
    "G7": "F3 B3 D4",
    "Abmaj7": "Eb3 G3 C4",
    "Am7": "E3 G3 C4",
    "A7": "E3 G3 C#4",
    "Bb6": "F3 G3 D4",
    "B7": "F#3 A3 D#4",
}
"""For the electric piano: the sixths, sevenths and ninths that make it late at night."""

PLAIN = {
    "C": "G3 C4 E4",
    "C7": "G3 Bb3 E4",
    "Dm7": "A3 D4 F4",
    "D7": "A3 D4 F#4",
    "Em7": "G3 B3 E4",
    "E7": "G#3 B3 E4",
    "Fmaj7": "A3 C4 E4",
    "Fm6": "Ab3 C4 F4",
    "F#m7b5": "A3 C4 E4",
    "G6": "G3 B3 D4",
    "Gm7": "G3 Bb3 D4",
    "G7": "G3 B3 F4",
    "Abmaj7": "G3 C4 Eb4",
    "Am7": "A3 C4 E4",
    "A7": "A3 C#4 E4",
    "Bb6": "Bb3 D4 F4",
    "B7": "B3 D#4 F#4",
}
"""For the cabinets' bands, whose bright instruments would jangle on anything closer."""
