"""The sea is drawn once, in the colours of dusk. Each stage's palette dyes those drawings."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from assets.bakery.recipes import Bounds, Sprite
from game.man_over_board.content.palette import (
    ABYSS,
    CORAL,
    DEEP,
    DUNE,
    FATHOM,
    FOAM,
    GRASS,
    INK,
    KELP,
    LAGOON,
    LIME,
    MINT,
    MULBERRY,
    SAND,
    SHIRT,
    TEAL,
)
from game.man_over_board.content.stages import Stage

DUSKY_TEAL = "#18808D"
WHALE_HIDE = "#126479"
WHALE_BELLY = "#2A9396"

_COLOUR = re.compile(r'(?<=")#[0-9A-F]{6}(?=")')


@dataclass(frozen=True)
class Palette:
    """The colours of one stage."""

    stage: Stage
    swaps: Mapping[str, str] = field(default_factory=dict)
    light: str = "#FFFFFF"
    """Falls on every colour that is not swapped: it is what white would look like."""

    def dyed(self, drawing: str) -> str:
        return _COLOUR.sub(lambda found: self.colour(found[0]), drawing)

    def colour(self, at_dusk: str) -> str:
        if at_dusk in self.swaps:
            return self.swaps[at_dusk]
        channels = zip(bytes.fromhex(at_dusk[1:]), bytes.fromhex(self.light[1:]), strict=True)
        return "#" + bytes(own * light // 255 for own, light in channels).hex().upper()

    def name(self, subject: str) -> str:
        return f"sea-{self.stage}-{subject}"

    def sprite(self, subject: str, frames: Sequence[str], bounds: Bounds) -> Sprite:
        return Sprite(self.name(subject), [self.dyed(frame) for frame in frames], bounds)


DUSK = Palette(Stage.DUSK)
NIGHT = Palette(
    Stage.NIGHT,
    {
        FOAM: "#DCE8FF",
        MINT: "#7FA3E6",
        LAGOON: "#3A60B4",
        TEAL: "#244594",
        DUSKY_TEAL: "#1E3A83",
        DEEP: "#1B3375",
        FATHOM: "#15285F",
        ABYSS: "#0F1C48",
        INK: "#060C26",
        KELP: "#17527A",
        GRASS: "#2687A0",
        LIME: "#6FDCD0",
        SAND: "#8F98C8",
        DUNE: "#666CA4",
        CORAL: "#B868AE",
        MULBERRY: "#7450A8",
        SHIRT: "#CBD6F7",
        WHALE_HIDE: "#172C69",
        WHALE_BELLY: "#2E53A3",
    },
    light="#A0AAEC",
)
STORM = Palette(
    Stage.STORM,
    {
        FOAM: "#F0F6EE",
        MINT: "#9DB8A6",
        LAGOON: "#5F8674",
        TEAL: "#486F61",
        DUSKY_TEAL: "#3E6257",
        DEEP: "#35564E",
        FATHOM: "#2A4643",
        ABYSS: "#1C3234",
        INK: "#0C1A1E",
        KELP: "#3D6B45",
        GRASS: "#638F50",
        LIME: "#A2B56C",
        SAND: "#A8A686",
        DUNE: "#7C7E69",
        SHIRT: "#E2EAE4",
        WHALE_HIDE: "#324F4B",
        WHALE_BELLY: "#52776A",
    },
    light="#AEC4C2",
)
PALETTES = (DUSK, NIGHT, STORM)
