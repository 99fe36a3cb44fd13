"""Points round a circle by plain arithmetic, since `sin` and `cos` differ between machines."""

import math

from game.engine.geometry import Point

SERIES_TERMS = 40
DIGITS = 9


def unit_circle(count: int) -> tuple[Point, ...]:
    """Clockwise on the picture, from the right."""
    return tuple(_turned(math.tau * index / count) for index in range(count))


def _turned(radians: float) -> Point:
    """The power series of e to an imaginary power."""
    cosine, sine, real, imaginary = 0.0, 0.0, 1.0, 0.0
    for term in range(1, SERIES_TERMS):
        cosine, sine = cosine + real, sine + imaginary
        real, imaginary = -imaginary * radians / term, real * radians / term
    return round(cosine, DIGITS), round(sine, DIGITS)
