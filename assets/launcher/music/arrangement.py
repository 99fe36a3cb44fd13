"""Sets a cabinet's band in front of the rhythm section, and has them play the tune."""

from collections.abc import Callable
from typing import NamedTuple

from assets.bakery.notation import Harmony, Instrument, Phrase, together
from assets.bakery.recipes import Song
from assets.launcher.music import rhythm_section
from assets.launcher.music.tune import BEATS_PER_MINUTE, FORM, TRIPLETS, Mood, Section
from assets.launcher.music.voicings import PLAIN


class Band(NamedTuple):
    """The players that give the tune one game's character."""

    lead: Instrument
    bridge_lead: Instrument
    """Takes over the melody for the bridge, where the lead plays the second voice."""
    second_voice: Instrument
    chords: Callable[[Mood, Harmony], Phrase]
    percussion: Callable[[Mood], Phrase]


def arranged(name: str, band: Band) -> Song:
    form = sum((_played(section, band) for section in FORM), Phrase(0, ()))
    return Song(name, BEATS_PER_MINUTE, form.length_beats, form.notes)


def _played(section: Section, band: Band) -> Phrase:
    first, second = band.lead, band.second_voice
    if section.mood is Mood.BRIDGE:
        first, second = band.bridge_lead, band.lead
    parts = [
        rhythm_section.backing(section),
        band.chords(section.mood, Harmony(section.chart, PLAIN)),
        band.percussion(section.mood),
        TRIPLETS.melody(first, section.melody),
    ]
    if section.second_voice:
        parts.append(TRIPLETS.melody(second, section.second_voice))
    return together(*parts)
