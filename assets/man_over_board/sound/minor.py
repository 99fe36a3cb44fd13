"""The theme's chords in the relative minor, which night and storm share.

Above the bass they hold only the bwoops' five notes, so however long they last, no key clashes.
"""

from assets.bakery.notation import Harmony, Instrument, Phrase
from assets.man_over_board.sound.tune import EIGHTHS

VERSE_CHART = "Dm | Bb | Gm7 | Am7 | Dm | Bb | F Csus | Dm"
SHANTY_CHART = "Dm | Gm7 F | Gm7 Dm | Am7 | Dm | Gm7 F | Gm7 Am7 | Dm"
LULL_CHART = "Bb | F | Gm7 | Dm7 | Bb | F | Gm7 | Csus"

VOICINGS = {
    "Dm": "A3 D4 F4",
    "Dm7": "A3 C4 D4",
    "F": "A3 C4 F4",
    "Gm7": "G3 D4 F4",
    "Am7": "A3 C4 G4",
    "Bb": "C4 D4 F4",
    "Csus": "G3 D4 G4",
}
BASS_NOTES = {
    "Dm": "D3 A2",
    "Dm7": "D3 C3",
    "F": "F2 C3",
    "Gm7": "G2 D3",
    "Am7": "A2 G2",
    "Bb": "Bb2 F2",
    "Csus": "C3 G2",
}


def chords(instrument: Instrument, chart: str) -> Phrase:
    return EIGHTHS.chords(instrument, Harmony(chart, VOICINGS), "X--- x---")


def bass_line(instrument: Instrument, chart: str, figure: str) -> Phrase:
    """In the figure, 1 is the root and 2 the note that it rocks to."""
    return EIGHTHS.broken_chords(instrument, Harmony(chart, BASS_NOTES), figure)
