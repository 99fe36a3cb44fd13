"""The flags that show a tower's level. Only one flies, since a pair would box every head in."""

from assets.bakery.curves import polygon
from assets.bakery.svg import both_ways, box, line, shape
from assets.tower_defender.enamel import BRASS, LEMON, TIN, WHITE, Enamel, ball, inked
from assets.tower_defender.towers.parts import marking
from game.tower_defender.content import palette

POLE_X, POLE_TOP = -16.4, -30.4
CONTOUR = 2.2
CRIMSON = "#C62440"
"""Darker than the red on any head, which must stand out against it."""


def _post(metal: Enamel) -> str:
    shaft = box((POLE_X - 1.6, -10), (5, 13), metal.base, 1.5)
    return inked(shaft, ball((POLE_X + 1, -10.5), 2.7, metal), contour=CONTOUR)


def _pole(metal: Enamel, top: float) -> str:
    shaft = box((POLE_X - 1, top), (2, -top), metal.base, stroke="none")
    return line(f"M{POLE_X} {top}V0", palette.INK, 3.8) + shaft + _post(metal)


def _pennant(metal: Enamel, cloth: Enamel) -> str:
    head, foot, tip = (POLE_X, POLE_TOP - 1), (POLE_X, POLE_TOP + 12), (POLE_X + 14, POLE_TOP + 3)
    fold = marking(polygon([(POLE_X + 0.4, POLE_TOP + 8), tip, foot]), metal.base)
    flag = inked(shape(polygon([head, tip, foot]), cloth.base), fold, contour=CONTOUR)
    return flag + _pole(metal, POLE_TOP - 0.4)


def _banner() -> str:
    left, width, top, drop = POLE_X - 1.4, 7.4, POLE_TOP + 0.4, 16
    cloth = f"M{left} {top}h{width}v{drop}l{-width / 2}-6 {-width / 2} 6Z"
    stripe = marking(f"M{left + 0.4} {top + 3}h{width - 0.8}v1.4h{0.8 - width}Z", palette.LEMON)
    yard = box((left, top - 1.6), (width + 1, 2.4), BRASS.base, 1)
    banner = inked(shape(cloth, CRIMSON), stripe, yard, contour=CONTOUR)
    return _pole(BRASS, top) + banner


SILVER_PENNANT = _pennant(TIN, WHITE)
GOLD_PENNANT = _pennant(BRASS, LEMON) + both_ways(_post(BRASS))
CRIMSON_BANNER = _banner() + both_ways(_post(BRASS))
