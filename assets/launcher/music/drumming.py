"""A section's worth of percussion, from one bar of each drum."""

from collections.abc import Mapping

from assets.bakery.notation import Drum, Phrase, together
from assets.launcher.music.tune import SECTION_BARS, TRIPLETS

Bar = Mapping[Drum, str]


def drummed(groove: Bar, fill: Bar) -> Phrase:
    """The fill takes the last bar, to announce the next section."""
    return _played(groove) * (SECTION_BARS - 1) + _played(fill)


def on_the_first_beat(drum: Drum, every_bars: int) -> Phrase:
    once = TRIPLETS.drums(drum, "X.. ... ... ...") + TRIPLETS.rest(every_bars - 1)
    return once * (SECTION_BARS // every_bars)


def _played(bar: Bar) -> Phrase:
    return together(*(TRIPLETS.drums(drum, rhythm) for drum, rhythm in bar.items()))
