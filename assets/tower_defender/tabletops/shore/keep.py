"""The sandcastle that the player defends, whole and crumbling."""

from assets.bakery.curves import Point, pair
from assets.bakery.recipes import Recipe
from assets.bakery.shapes import HEART, oval, round_arch
from assets.bakery.svg import circle, glow, gradient_shape, line, placed, shape
from assets.tower_defender import enamel
from assets.tower_defender.enamel import Enamel, domed, flat, inked, unlined
from assets.tower_defender.tabletops.landmarks import LAMPLIGHT, flag, keeps, smoke
from assets.tower_defender.tabletops.shore.decals import scallop
from assets.tower_defender.tabletops.shore.paints import BEACH, CASTLE, CORAL, DAMP, LAGOON, SHELL
from game.tower_defender.content import palette

MOUND = "M-52 12Q-50 0-36-2H36Q50 0 52 12 40 21 0 20-40 21-52 12Z"
WALL = "M-28 12V-22" + "h6l1 5h5l1-5" * 4 + "h4V12Z"
STUMP = "M20 13 22-10 27-15 31-8 37-12 40-3Q48 2 51 13 36 20 20 13Z"
PEBBLES = ((-19, 15, LAGOON), (-26, 17, SHELL), (19, 16, CORAL), (-45, 14, CORAL), (45, 15, LAGOON))
DUST = Enamel(palette.TAN, palette.WOOD, palette.WALNUT)
SHADING = (
    (0.0, CASTLE.base, 1.0),
    (0.2, CASTLE.lit, 1.0),
    (0.36, CASTLE.base, 1.0),
    (0.68, CASTLE.base, 1.0),
    (0.74, CASTLE.shaded, 1.0),
    (1.0, CASTLE.shaded, 1.0),
)


def recipes() -> list[Recipe]:
    return keeps(_keep)


def _keep(phase: float, damaged: bool) -> str:
    upper = _pail((0, 0), 15, 27) + shape(round_arch((0, -5), 7, 11), LAGOON.shaded)
    top = placed(flag(phase, is_torn=damaged), at=(0, -36)) + inked(upper)
    castle = inked(
        domed(MOUND, CASTLE),
        _pail((0, -8), 27, 40),
        placed(domed(HEART, enamel.CHERRY), at=(0, -31), scale=0.85),
        flat(WALL, CASTLE),
        shape(round_arch((0, 13), 24, 26), LAGOON.base),
        gradient_shape(round_arch((0, 13), 16, 22), LAMPLIGHT),
        _turret(-34),
        domed(STUMP, CASTLE) if damaged else _turret(34),
        *(domed(oval((x, y), (3.4, 2.5)), paint) for x, y, paint in PEBBLES),
    )
    drawing = placed(top, at=(0, -47), turn=-13 if damaged else 0) + castle
    if not damaged:
        return drawing
    return drawing + _scars() + smoke((30, -14), phase, DUST) + smoke((-24, -30), phase + 0.4, DUST)


def _pail(foot: Point, radius: float, height: float) -> str:
    """Turned out of a bucket, with its battlements and its ribs."""
    narrow, notch = radius * 0.8, radius * 0.32
    battlements = f"h{notch:.2f}v5h{notch:.2f}v-5" * 2 + f"h{notch:.2f}"
    outline = (
        f"M{-radius} 0L{pair((-narrow, -height))}v-5{battlements}v5L{radius} 0"
        f"Q0 {radius * 0.6:.1f} {-radius} 0Z"
    )
    ribs = "".join(
        f"M{pair((-half, -level))}Q{pair((0, half * 0.45 - level))} {pair((half, -level))}"
        for level in (height - 4, height - 7, 4)
        for half in [radius - (radius - narrow) * level / height - 1]
    )
    body = gradient_shape(outline, SHADING, (1, 0))
    return placed(body, line(ribs, BEACH.shaded, 0.9), at=foot)


def _turret(x: float) -> str:
    shell = placed(scallop(SHELL), at=(x, -3), scale=0.62)
    return _pail((x, 12), 15, 38) + shell


def _scars() -> str:
    cracks = "M-19-18l3 6-4 4 3 6M12-46l-3 5 4 4-2 5M-38-24l4 5-3 5M30-6l-2 6 4 4"
    crumbs = (circle(at, 2.2, CASTLE.base, stroke=DAMP) for at in ((28, 19), (37, 17), (53, 17)))
    return unlined(glow((20, -18), (14, 13), DAMP, 0.6), line(cracks, DAMP, 1.3), *crumbs)
