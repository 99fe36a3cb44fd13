"""The furnishings that every area has its own of. A sprite's frames are variations."""

from collections.abc import Sequence
from typing import NamedTuple

from assets.bakery.recipes import Bounds, Sprite, within
from assets.bakery.shapes import round_arch
from assets.bakery.svg import clipped, line, shape
from assets.small_wiener.castle.theme import Theme, mixed
from game.small_wiener.content.decor import FOOTPRINTS, Kind
from game.small_wiener.content.palette import INK

SET_PIECE = Bounds(*FOOTPRINTS[Kind.SET_PIECE])
"""The whole back of an arena, from the middle of its floor."""
MOTE = within(8)


class Suite(NamedTuple):
    """No top is both level and bright, or it would pass for a ledge."""

    furniture: Sequence[str]
    fittings: Sequence[str]
    hangings: Sequence[str]
    keepsake: str
    """What is in a niche, around the origin."""

    def recipes(self, theme: Theme) -> list[Sprite]:
        drawings = {
            Kind.FURNITURE: self.furniture,
            Kind.FITTING: self.fittings,
            Kind.HANGING: self.hangings,
            Kind.NICHE: [_niche(theme, self.keepsake)],
        }
        return [
            Sprite(f"{theme.name}-{kind}", frames, Bounds(*FOOTPRINTS[kind]))
            for kind, frames in drawings.items()
        ]


def _niche(theme: Theme, contents: str) -> str:
    opening = round_arch((0, 20), 64, 42)
    stones = mixed(theme.stone.base, INK, 0.25)
    return (
        line(opening, INK, 15)
        + line(opening, stones, 10, stroke_dasharray="11 2.2", stroke_linecap="butt")
        + shape(opening, theme.gloom, stroke=INK, stroke_width=2)
        + clipped(opening, contents)
    )
