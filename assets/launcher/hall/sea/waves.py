"""Strips of paper water."""

from assets.bakery.curves import Point, number, pair
from assets.bakery.svg import line, shape
from game.man_over_board.content.palette import FOAM


def swell(start: Point, length: float, count: int, colour: str, height: float = 5) -> str:
    """Long, round waves, filled downward."""
    half = number(length / 2)
    top = f"q{number(length / 4)} {number(-height)} {half} 0" + f"t{half} 0" * (2 * count - 1)
    return shape(f"M{pair(start)}{top}v200H{number(start[0])}Z", colour)


def breakers(start: Point, count: int, colour: str, depth: float) -> str:
    """Curling crests, 28 apart, edged with foam."""
    crests = f"M{pair(start)}" + "c10 0 12-8 22-8c-4 4 0 8 6 8" * count
    return shape(f"{crests}v{number(depth)}H{number(start[0])}Z", colour) + line(crests, FOAM, 1.8)
