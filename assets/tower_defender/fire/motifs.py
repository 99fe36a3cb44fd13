"""A shape for each damage type, so that none is told by its colour alone. Each is 12 px across."""

from assets.bakery.curves import ORIGIN, Point, toward
from assets.bakery.shapes import disc, oval, spokes
from assets.bakery.svg import edged, line, placed, shape
from assets.tower_defender.fire.arsenal import drawing_for
from assets.tower_defender.fire.motion import around
from assets.tower_defender.fire.strokes import bang, bubble, curl, flame, puff, streak, twinkle
from assets.tower_defender.fire.tones import CURRENT, FROST, OF_DAMAGE, PLASMA, TEAL, VENOM, WATER
from game.tower_defender.content import palette
from game.tower_defender.content.weapons import DamageType

RADIUS = 6


def _snowflake() -> str:
    arms = [angle for _, angle in around(6, 30)]
    twigs = "".join(spokes(toward(ORIGIN, arm, 3.4), 0, 1.9, (arm - 55, arm + 55)) for arm in arms)
    data = spokes(ORIGIN, 0, 5.6, arms) + twigs
    return line(data, FROST.edge, 2.3) + line(data, FROST.bright, 1.15)


SNOWFLAKE = _snowflake()
DROP = edged(
    "M0-6Q3.6-.6 3.6 2A3.6 3.6 0 0 1-3.6 2Q-3.6-.6 0-6Z", WATER.base, WATER.edge, 0.8
) + line("M-1.2-.4Q-2.2 1.6-1.2 3", palette.WHITE, 1.3)
SKULL = edged("M-2.8 5V2.8A5 4.6 0 1 1 2.8 2.8V5Z", VENOM.bright, palette.PINE, 0.9) + shape(
    disc((-2, -0.6), 1.5) + disc((2, -0.6), 1.5) + "M-1.3 3h.8v2h-.8ZM.5 3h.8v2H.5Z", palette.PLUM
)
ZIGZAG = edged("M2.6-6.4-4 1H-.6L-2.4 6.4 4-1.6H.6Z", CURRENT.base, palette.WOOD, 0.9)
ATOM = bubble(ORIGIN, 3.2, PLASMA) + placed(
    streak("M-3.4-2A6 2.4 0 1 0 3.4-2", PLASMA.bright, PLASMA.edge, 1), turn=-28
)
SNORE = streak("M-3.4-4H3.4L-3.4 4H3.4", palette.BRASS, palette.WALNUT, 2.2)
CHEVRON = streak("M-4 2 0-2 4 2", TEAL.bright, TEAL.edge, 2.2) + line(
    "M-4 2.6 0-1.4 4 2.6", TEAL.base, 1.1
)
HOURGLASS = (
    edged("M-3-4H3Q3-1 .7 0Q3 1 3 4H-3Q-3 1-.7 0Q-3-1-3-4Z", palette.WHITE, TEAL.edge, 0.8)
    + shape("M-2-2H2L0 0Z" + oval((0, 3.4), (2.4, 1.6)), palette.BRASS)
    + streak("M-3.2-4.4H3.2M-3.2 4.4H3.2", TEAL.base, TEAL.edge, 1.3)
)

_MOTIFS = {
    DamageType.IMPACT: bang(7, OF_DAMAGE[DamageType.IMPACT], points=7),
    DamageType.LAZER: twinkle(ORIGIN, 7, OF_DAMAGE[DamageType.LAZER]),
    DamageType.PLASMA: ATOM,
    DamageType.ELECTRIC: ZIGZAG,
    DamageType.FIRE: placed(flame(12), at=(0, 5.5)),
    DamageType.ICE: SNOWFLAKE,
    DamageType.POISON: SKULL,
    DamageType.SMOKE: puff(5.6, OF_DAMAGE[DamageType.SMOKE]),
    DamageType.WATER: DROP,
    DamageType.STUN: twinkle(ORIGIN, 6.4, OF_DAMAGE[DamageType.STUN], points=5),
    DamageType.SPECIAL: curl(ORIGIN, 5.4, 0, TEAL.edge, 3.2) + curl(ORIGIN, 5.4, 0, TEAL.base, 1.6),
}


def motif(damage: DamageType, radius: float, at: Point = ORIGIN, turn: float = 0) -> str:
    return placed(drawing_for("spark", damage, _MOTIFS), at=at, turn=turn, scale=radius / RADIUS)
