"""One stone at a time, each chipped and lit a little differently."""

from random import Random

from assets.bakery.curves import Point, pair, polygon
from assets.bakery.svg import box, edged, line, placed, shape
from assets.small_wiener.castle.theme import Theme, mixed
from game.small_wiener.content.palette import INK

LIP = 16


def ashlar(theme: Theme, corner: Point, size: Point, light: float, chance: Random) -> str:
    right, bottom = size[0] - 1, size[1] - 1
    chips = (chance.randint(2, 4) for _ in range(4))
    top_left, top_right, low_right, low_left = chips
    outline: list[Point] = [
        *((1, 1 + top_left), (1 + top_left, 1)),
        *((right - top_right, 1), (right, 1 + top_right)),
        *((right, bottom - low_right), (right - low_right, bottom)),
        *((1 + low_left, bottom), (1, bottom - low_left)),
    ]
    face = mixed(mixed(INK, theme.stone.base, light), theme.stone.rim, light - 1)
    bevel_end = round(right * chance.uniform(0.45, 0.85))
    bevel = f"M2.5 {size[1] // 2}V{2 + top_left}L{1.5 + top_left} 2.5H{bevel_end}"
    underside = [(3, bottom), (right * chance.uniform(0.3, 0.7), bottom - 4)]
    underside += [(right - 4, bottom - 5), (right, bottom * 0.3), (right, bottom)]
    marks = shape(polygon(underside), mixed(face, INK, 0.24))
    x = chance.uniform(0.3, 0.7) * right
    match chance.randrange(6):
        case 0:
            marks += line(f"M{pair((x, 1))}l-3 6 4 4-2 4", INK, 1.1)
        case 1 | 2:
            pits = f"M{pair((x, chance.randint(7, 10)))}h3m3 3h1m-10 1h1"
            marks += line(pits, mixed(face, INK, 0.35), 1.4)
    return placed(
        box((0, 0), size, INK),
        shape(polygon(outline), face),
        marks,
        line(bevel, mixed(face, theme.stone.rim, light * light * 0.7 + 0.05), 1.2),
        at=corner,
    )


def capstone(theme: Theme, x: int, width: int, chance: Random) -> str:
    right, depth = width - 1, chance.randint(LIP - 1, LIP + 2)
    nick = round(width * chance.uniform(0.3, 0.7))
    top = [(1, 3), (3, 1), (right - 2, 1), (right, 3)]
    base = [(right, depth - 3), (right - 3, depth), (nick + 5, depth), (nick, depth - 2)]
    base += [(nick - 3, depth), (3, depth - 1), (1, depth - 4)]
    shine = [(right - 1, 5), (nick + 6, 5), (nick + 2, 8), (nick, 5), (8, 6), (1, 8)]
    shade = [(1, depth - 6), (nick, depth - 5), (right, depth - 7)]
    face = mixed(theme.stone.rim, theme.stone.base, chance.uniform(-0.1, 0.2))
    crack = f"M{round(width * chance.uniform(0.2, 0.8))} 5l3 4-2 3 2 3"
    return placed(
        box((0, 0), (width, LIP), INK, 2),
        edged(polygon(top + base), face, INK, 1.2),
        shape(polygon(shade + base), mixed(face, theme.stone.shadow, 0.45)),
        shape(polygon(top + shine), theme.gleam),
        line(crack, INK, 1) if chance.random() < 0.4 else "",
        at=(x, 0),
    )
