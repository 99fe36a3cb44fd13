"""Enamel on tin, standing on felt."""

from game.tower_defender.content.weapons import DamageType

INK = "#221A35"
NIGHT = "#2C2F52"
SLATE = "#4A5280"
STEEL = "#8290B4"
TIN = "#C3CEDF"
WHITE = "#FFFDF5"

CREAM = "#F8E9C4"
SAND = "#E3C28B"
TAN = "#BF915E"
WOOD = "#8F5A3A"
WALNUT = "#52302F"

PINE = "#17454A"
MOSS = "#2A6A50"
FELT = "#458A52"
MEADOW = "#6BA657"
SPROUT = "#A5C86A"

CHERRY = "#E8393C"
WINE = "#A52348"
BLUSH = "#FFB09A"
OCHRE = "#B5701F"
PLUM = "#5A389E"

COBALT = "#2F72DE"
PINK = "#FF5CAE"
VIOLET = "#A06CF0"
LEMON = "#FFEA61"
ORANGE = "#FF8526"
ICE = "#B4F0F7"
ACID = "#B4EE34"
SKY = "#45B8F0"
BRASS = "#F5B937"
TEAL = "#20C2AC"

OF_DAMAGE = {
    DamageType.IMPACT: COBALT,
    DamageType.LAZER: PINK,
    DamageType.PLASMA: VIOLET,
    DamageType.ELECTRIC: LEMON,
    DamageType.FIRE: ORANGE,
    DamageType.ICE: ICE,
    DamageType.POISON: ACID,
    DamageType.SMOKE: STEEL,
    DamageType.WATER: SKY,
    DamageType.STUN: BRASS,
    DamageType.SPECIAL: TEAL,
}
