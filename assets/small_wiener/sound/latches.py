"""The instant at which an enemy commits to its attack.

Every latch opens with the same click, so that one reflex parries every move. What rings after the
click says which family is coming.
"""

from assets.bakery.mastering import effect
from assets.bakery.materials import chime, click, plate, spring, steel, thump, wood
from assets.bakery.notation import hertz_of
from assets.bakery.recipes import Samples, Sound
from assets.bakery.synth import delayed, mix

DECIBELS = -22
RING_SECONDS = 0.15


def sounds() -> list[Sound]:
    rings = {
        "swing": steel(RING_SECONDS, "A5"),
        "thrust": steel(RING_SECONDS, "D6"),
        "smash": mix([steel(RING_SECONDS, "D4"), 0.4 * thump(0.1, 147)]),
        "shove": wood(RING_SECONDS, hertz_of("D5")),
        "bash": 1.5 * plate(RING_SECONDS, hertz_of("G4")),
        "fire-dart": chime(RING_SECONDS, "A6"),
        "fire-ball": thump(RING_SECONDS, hertz_of("G3"), drop_octaves=1),
        "swoop": _flick("D7", "F6"),
        "charge": _flick("G4", "G4"),
        "suck": _flick("F4", "A5"),
        "leap": spring(RING_SECONDS, hertz_of("C5"), 17),
        "rain": chime(RING_SECONDS, "F7"),
    }
    return [
        effect(f"latch-{family}", mix([0.7 * click(1900), ring]), DECIBELS, top_hertz=3400)
        for family, ring in rings.items()
    ]


def _flick(first_note: str, second_note: str) -> Samples:
    """The second is the softer, so that the ear takes its time from the first."""
    return mix([chime(0.08, first_note), delayed(0.06, 0.6 * chime(0.09, second_note))])
