"""The Great Clock's bell, which is both an effect and a member of the band."""

from assets.bakery.mastering import effect
from assets.bakery.notation import Instrument, hertz_of
from assets.bakery.recipes import Sound
from assets.bakery.synth import Mode, struck

_NAME, _NOTE = "chime", "D4"

GREAT_BELL = Instrument({_NAME: _NOTE}, volume=0.4)


def sounds() -> list[Sound]:
    """Its minor third dies early, so that it can ring over the ending's major."""
    bronze = [
        Mode(0.5, 0.55, 0.8),
        Mode(1, 1, 0.5),
        Mode(1.19, 0.45, 0.16),
        Mode(1.5, 0.3, 0.3),
        Mode(2, 0.9, 0.42),
        Mode(2.007, 0.35, 0.42),
        Mode(3, 0.6, 0.22),
        Mode(4.13, 0.45, 0.12),
        Mode(5.43, 0.35, 0.06),
        Mode(6.8, 0.3, 0.03),
    ]
    return [effect(_NAME, struck(2, hertz_of(_NOTE), bronze), decibels=-15, top_hertz=2400)]
