"""The colours that effects glow in."""

from typing import NamedTuple

from game.small_wiener.content import palette


class Light(NamedTuple):
    """The dark edge keeps a mark in sight against the moon, or an actor who flashes white."""

    edge: str
    body: str
    core: str


FIRE = Light(palette.RUSSET, palette.AMBER, palette.MOON)
GOLD = Light(palette.BRASS, palette.AMBER, palette.FLAME)
FROST = Light(palette.INDIGO, palette.MOONBEAM, palette.MOON)
METAL = Light(palette.SOOT, palette.STEEL, palette.MOON)
MENACE = Light(palette.PLUM, palette.DANGER, palette.MOON)
VERDIGRIS = Light(palette.MOSS, palette.PATINA, palette.MOON)
