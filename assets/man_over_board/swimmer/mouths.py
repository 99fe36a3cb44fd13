"""The swimmer's mouths. An open one morphs between two outlines with the face's effort."""

from collections.abc import Sequence

from assets.bakery.curves import Point, between, smooth
from assets.bakery.svg import clipped, ellipse, line, shape
from assets.man_over_board.paper import DETAIL
from assets.man_over_board.swimmer.pose import Face, Mouth
from game.man_over_board.content.palette import COCOA, CORAL, SHIRT, WINE

GRIN = ((-4, 18), (15, 20), (33, 17), (29, 30), (15, 37), (1, 31))
GULP = ((3, 21), (17, 15), (29, 20), (30, 37), (16, 48), (2, 38))
BEAM = ((-14, 13), (14, 18), (37, 12), (32, 33), (13, 44), (-6, 34))
WHIMPER = ((-5, 22), (14, 19), (31, 19), (30, 32), (14, 31), (-4, 35))
YELL = ((-8, 18), (14, 17), (34, 16), (31, 39), (13, 39), (-8, 40))


def mouth(face: Face, lip_shade: str) -> str:
    match face.mouth:
        case Mouth.SEALED:
            lower_lip = line("M17.5 33.5Q21 35 24.5 33", lip_shade, 2.6)
            return line("M11.5 26Q20 30.5 30 25", COCOA, 3.4) + lower_lip
        case Mouth.WOBBLING:
            return line("M12 29Q15 23 18 28T24 28T29 28", COCOA, 3.2)
        case Mouth.GULPING:
            return _open(GRIN, GULP, face.effort)
        case Mouth.YELLING:
            return _open(WHIMPER, YELL, face.effort)
        case Mouth.GRINNING:
            return _open(GRIN, BEAM, face.effort)
        case Mouth.LOLLING:
            return (
                shape("M3 28Q16 20 30 26Q28 34 17 33Q8 35 3 28Z", COCOA)
                + DETAIL(shape("M12 28Q19 26 26 28C29 46 12 48 12 28Z", CORAL))
                + line("M19 30V37", WINE, 1.4)
            )


def _open(narrow: Sequence[Point], wide: Sequence[Point], effort: float) -> str:
    lips = [between(start, end, effort) for start, end in zip(narrow, wide, strict=True)]
    top, bottom = lips[1], lips[4]
    teeth = ellipse((top[0], top[1] - 2), (22, 7), SHIRT)
    tongue = ellipse(bottom, (12, 5 + 5 * effort), CORAL)
    outline = smooth(lips)
    return shape(outline, COCOA) + clipped(outline, tongue, teeth)
