"""Letters and pigeonholes, which the Rookery has at every distance."""

from random import Random

from assets.bakery.curves import Point
from assets.bakery.recipes import Bounds
from assets.bakery.svg import box, line, placed
from assets.small_wiener.castle.theme import LINEN, TIMBER, Theme
from assets.small_wiener.ink import Tones

HOLE = 24


def letter(paper: Tones, at: Point, turn: float = 0, scale: float = 1) -> str:
    envelope = box((-9, -6), (18, 12), paper.rim) + line("M-8-5L0 1.5 8-5", paper.base, 1.1)
    return placed(envelope, at=at, turn=turn, scale=scale)


def pigeonholes(theme: Theme, area: Bounds, chance: Random) -> str:
    wood, paper = theme.dimmed(TIMBER), theme.dimmed(LINEN)
    contents = (
        "",
        box((3, 15), (15, 2), paper.base) + box((5, 18), (15, 2), paper.rim),
        box((4, 8), (3, 12), paper.base) + box((8, 10), (3, 10), paper.rim),
        letter(paper._replace(rim=paper.base, base=paper.shadow), (12, 14), 0, 0.85),
        line("M7 18L13 7M12 18l5-9", paper.base, 2.6),
        "",
    )
    hole = box((2, 2), (HOLE - 4, HOLE - 4), theme.gloom) + box((2, 21), (HOLE - 4, 1), wood.rim)
    return box(area[:2], area[2:], wood.base) + "".join(
        placed(hole, chance.choice(contents), at=(x, y))
        for y in range(area.top, area.top + area.height, HOLE)
        for x in range(area.left, area.left + area.width, HOLE)
    )


def strung_letters(theme: Theme, start: Point, end: Point, sag: float, count: int) -> str:
    paper, (left, top), (right, bottom) = theme.dimmed(LINEN), start, end
    middle = f"{(left + right) / 2} {(top + bottom) / 2 + 2 * sag}"
    drawing = line(f"M{left} {top}Q{middle} {right} {bottom}", theme.near, 1.4)
    for index in range(count):
        share = (index + 0.7) / (count + 0.4)
        y = top + (bottom - top) * share + 4 * sag * share * (1 - share)
        drawing += letter(paper, (left + (right - left) * share, y + 7), index * 37 % 30 - 15)
    return drawing
