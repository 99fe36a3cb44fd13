"""One eye for every beast. It is magenta only while its owner can do harm."""

from enum import Enum, auto

from assets.bakery.curves import Point
from assets.bakery.svg import circle, edged, line, placed
from game.small_wiener.content.palette import DANGER, INK, MOON

WEDGE = "M-4.6 -3.2L4.8 0.4C3 4.2 -4.6 4 -4.6 -3.2Z"
SPIRAL = "M0 0A1 1 0 0 1 2 0A2.2 2.2 0 0 1 -2.4 0A3.2 3.2 0 0 1 2.6 -2.8"
BROW = "M-5.6 -3.8L5.6 0.4"


class Mood(Enum):
    """What shows in the eye and the mouth."""

    GLARING = auto()
    FIERCE = auto()
    STRUCK = auto()
    DAZED = auto()

    @property
    def gapes(self) -> bool:
        return self in (Mood.STRUCK, Mood.DAZED)


def eye(at: Point, mood: Mood, size: float = 1) -> str:
    return placed(_eye(mood), at=at, scale=size)


def _eye(mood: Mood) -> str:
    white = circle((0, 0), 4.2, MOON, stroke=INK, stroke_width=1.1)
    if mood is Mood.STRUCK:
        return white + circle((0.8, 0), 1.2, INK)
    if mood is Mood.DAZED:
        return white + line(SPIRAL, INK, 1)
    iris = edged(WEDGE, DANGER, INK, 0.9)
    pupil = circle((0.4, 0.8), 1.5, MOON) if mood is Mood.FIERCE else line("M1 -1V1.6", INK, 1.3)
    return iris + pupil + line(BROW, INK, 1.6)
