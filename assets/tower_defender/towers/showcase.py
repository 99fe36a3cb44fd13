"""Each tower whole and large, for the almanac, the workshop and the card that introduces it."""

from collections.abc import Iterator

from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.svg import glow, placed
from assets.tower_defender.enamel import OF_DAMAGE, inked
from assets.tower_defender.towers import bases, heads
from assets.tower_defender.towers.poses import Pose
from game.tower_defender.content.layout import slug
from game.tower_defender.content.muzzles import MUZZLES
from game.tower_defender.content.palette import INK
from game.tower_defender.content.towers import TOWERS

BOUNDS = Bounds(-70, -130, 140, 166)
"""The room that a screen leaves for any toy on show."""
SCALE, CONTOUR = 2.2, 2.2
RAISED = 4
"""Up the picture, so that the medallion and the shadow end within the bounds."""
SHADOW = glow((4, 5), (26, 12.6), INK, 0.75)
THREE_QUARTERS = 16
HEADINGS = {"Missile": 10, "Grenade": 5}
"""For turrets that point upward, and so show their length only from the side."""


def recipes() -> Iterator[Sprite]:
    for name in TOWERS:
        tower = assembled(name, HEADINGS.get(name, THREE_QUARTERS))
        drawing = placed(SHADOW, tower, at=(0, -RAISED), scale=SCALE)
        yield Sprite(f"showcase-{slug(name)}", [drawing], BOUNDS)


def assembled(name: str, heading: float) -> str:
    """At its first level, and with finer ink than on the board, to bear enlarging."""
    kind, muzzle = TOWERS[name], MUZZLES[name]
    damage = kind.weapon.damage_type
    if muzzle.reach:
        head = heads.aimed(heads.TURRETS[name], heading, OF_DAMAGE[damage], muzzle)
    else:
        head = heads.FIXED_HEADS[name].posed(Pose(0), OF_DAMAGE[damage])
    return bases.base(kind.category, damage, bases.RANKS[0]) + inked(head, contour=CONTOUR)
