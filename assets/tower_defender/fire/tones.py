"""The colours of vapour and light. An effect is edged in a dark of its own hue, a toy in ink."""

from typing import NamedTuple

from game.tower_defender.content import palette
from game.tower_defender.content.weapons import DamageType


class Tones(NamedTuple):
    """From the outside in."""

    edge: str
    deep: str
    base: str
    bright: str


FLASH = Tones(palette.OCHRE, palette.ORANGE, palette.LEMON, palette.WHITE)
STEAM = Tones(palette.STEEL, palette.TIN, palette.WHITE, palette.WHITE)
SOOT = Tones(palette.NIGHT, palette.SLATE, palette.STEEL, palette.TIN)
DUST = Tones(palette.WOOD, palette.TAN, palette.CREAM, palette.WHITE)
FLUFF = Tones(palette.MOSS, palette.SPROUT, palette.CREAM, palette.WHITE)
FIRE = Tones(palette.WINE, palette.CHERRY, palette.ORANGE, palette.LEMON)
FROST = Tones(palette.COBALT, palette.SKY, palette.ICE, palette.WHITE)
WATER = Tones(palette.COBALT, palette.COBALT, palette.SKY, palette.ICE)
VENOM = Tones(palette.MOSS, palette.MEADOW, palette.ACID, "#E6FB9A")
PLASMA = Tones(palette.PLUM, palette.PLUM, palette.VIOLET, "#DCC8FF")
CURRENT = Tones(palette.OCHRE, palette.BRASS, palette.LEMON, palette.WHITE)
BRASS = Tones(palette.WALNUT, palette.OCHRE, palette.BRASS, palette.LEMON)
TEAL = Tones(palette.PINE, palette.PINE, palette.TEAL, palette.ICE)

OF_DAMAGE = {
    DamageType.IMPACT: Tones(palette.COBALT, palette.SKY, palette.WHITE, palette.WHITE),
    DamageType.LAZER: Tones(palette.WINE, palette.WINE, palette.PINK, palette.WHITE),
    DamageType.PLASMA: PLASMA,
    DamageType.ELECTRIC: CURRENT,
    DamageType.FIRE: FIRE,
    DamageType.ICE: FROST,
    DamageType.POISON: VENOM,
    DamageType.SMOKE: Tones(palette.SLATE, palette.STEEL, palette.TIN, palette.WHITE),
    DamageType.WATER: WATER,
    DamageType.STUN: BRASS,
    DamageType.SPECIAL: TEAL,
}
