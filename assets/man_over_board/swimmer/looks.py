"""Who wears the rig: the colours and cut that tell one colleague from the other."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.man_over_board.content import palette


class Tones(NamedTuple):
    """A material's colour, and the one that shades or patterns it."""

    base: str
    accent: str


class Style(Enum):
    """The cut of the hair and of what is worn at the neck."""

    TUFTS_AND_TIE = auto()
    CURLS_AND_SCARF = auto()


@dataclass(frozen=True)
class Looks:
    """Everything about a swimmer that a pose does not change."""

    style: Style
    skin: Tones
    nose: str
    blush: str
    hair: Tones
    shirt: Tones
    tie: Tones
    trousers: Tones
    socks: str


CLERK = Looks(
    Style.TUFTS_AND_TIE,
    skin=Tones(palette.SKIN, palette.TAN),
    nose=palette.APRICOT,
    blush="#F59E88",
    hair=Tones(palette.AUBURN, palette.TAN),
    shirt=Tones(palette.SHIRT, palette.CREASE),
    tie=Tones(palette.TIE, palette.WINE),
    trousers=Tones(palette.KHAKI, palette.SAND),
    socks=palette.CORAL,
)
RIVAL = Looks(
    Style.CURLS_AND_SCARF,
    skin=Tones("#C98552", "#9E5B38"),
    nose="#B46C40",
    blush="#D47A5A",
    hair=Tones("#3D1F3A", palette.MULBERRY),
    shirt=Tones("#FFD75E", "#E8A033"),
    tie=Tones(palette.VIOLET, "#7B4FD0"),
    trousers=Tones("#F283A8", "#FFC4D6"),
    socks=palette.VIOLET,
)
