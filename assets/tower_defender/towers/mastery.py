"""The laurel that a master wears on its base, about the medallion."""

import math

from assets.bakery.curves import Point, toward
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.shapes import star
from assets.bakery.svg import circle, group, placed, shape
from assets.tower_defender.enamel import BRASS, LEMON, flat, inked
from assets.tower_defender.towers.bases import MEDALLION_CENTRE, MEDALLION_RADIUS
from game.tower_defender.content import palette

BOUNDS = Bounds(-20, -6, 40, 32)
FRAMES = 8
LEAF = "M0 1Q-4.4-3.6 0-8.6 4.4-3.6 0 1Z"
STEM_RADIUS = MEDALLION_RADIUS + 2.1
LEAVES = ((4, 14), (34, 26), (68, 8))
"""Up the right side: where each springs from the stem, and how far it splays, in degrees."""


def crown() -> Sprite:
    frames = [placed(_laurel(frame), at=MEDALLION_CENTRE) for frame in range(FRAMES)]
    return Sprite("master-crown", frames, BOUNDS)


def _laurel(frame: int) -> str:
    """The glint passes over one leaf a frame, from left to right, and then rests."""
    places = [(-1, *leaf) for leaf in LEAVES] + [(1, *leaf) for leaf in reversed(LEAVES)]
    leaves, glint = [], ""
    for index, (side, angle, splay) in enumerate(places):
        root = toward((0, 0), angle, STEM_RADIUS)
        leaf = placed(flat(LEAF, LEMON if index == frame else BRASS), at=root, turn=angle + splay)
        leaves.append((angle, placed(leaf, scale=(side, 1))))
        if index == frame:
            x, y = toward(root, angle + splay - 90, 4)
            glint = _glint((side * x, y), math.sin(math.pi * (index + 0.5) / len(places)))
    knot = circle((0, STEM_RADIUS - 0.2), 1.9, palette.CHERRY)
    wreath = "".join(leaf for _, leaf in sorted(leaves))
    # Ink between leaves this small would leave no brass to see.
    seamed = group(wreath, stroke=palette.OCHRE, stroke_width=0.7)
    return inked(wreath, contour=2.6) + seamed + inked(knot, contour=1.6) + glint


def _glint(at: Point, strength: float) -> str:
    return shape(star(at, 3 + 2 * strength, 1.1, 4), palette.WHITE)
