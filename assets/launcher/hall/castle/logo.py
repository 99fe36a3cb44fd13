"""SMALL WIENER: the first word on his sword, and the second along the whole length of him."""

from assets.bakery.svg import lettering, placed, shape
from assets.launcher.hall.castle.dog import head, sword
from assets.launcher.hall.castle.palette import FUR, SCARF
from assets.launcher.hall.finishes import inked, solid
from game.small_wiener.content.palette import SOOT

BODY = "M-62-5H38Q48-5 51-18L66-14C70 6 68 24 48 24H-62C-82 24-82-5-62-5Z"


def logo() -> str:
    """About 180 by 60, around its centre."""
    return _dachshund() + _blade() + lettering("WIENER", (-8, 18), 26, SOOT, letter_spacing=3)


def _blade() -> str:
    word = lettering("SMALL", (55, 6.1), 17.5, SCARF.shaded, letter_spacing=2.5)
    return placed(
        placed(sword(104, fuller=False), scale=(1, 1.25)), word, at=(-60, -17), scale=0.98
    )


def _dachshund() -> str:
    def legs(colour: str, shift: float) -> str:
        leg = inked("M-5 0H4L3 6Q9 6 9 10H-4Z", colour)
        return "".join(placed(leg, at=(x + shift, 19)) for x in (-68, 52))

    chest = shape("M48 26Q62 14 60-12H74V26Z", FUR.lit)
    return (
        inked("M-72 7Q-88 2-86-16Q-80-4-68-1Z", FUR.base)
        + legs(FUR.shaded, 10)
        + legs(FUR.base, 0)
        + solid(BODY, FUR, chest, depth=3)
        + solid("M48-11L68-8 70 3 60 0 46-5Z", SCARF, depth=2, ink=0.9)
        + placed(head(104), at=(59, -19), scale=1.12)
    )
