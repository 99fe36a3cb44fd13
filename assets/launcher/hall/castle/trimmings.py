"""What hangs on the gatehouse: its ivy and its lanterns."""

from assets.bakery.svg import (
    ellipse,
    line,
    placed,
)
from assets.launcher.hall.castle.palette import BRASS, MOSS, STEEL
from assets.launcher.hall.finishes import inked, wire
from game.small_wiener.content.palette import MOON


def ivy() -> str:
    def strand(x: float, y: float, leaves: int) -> str:
        leaf = inked("M0 0Q6-2 7 4Q1 6 0 0Z", MOSS.base, 0.5)
        leaf += line("M1 0.5Q5 0 6 3", MOSS.lit, 0.8)
        sprays = (
            placed(leaf, at=(x, y + 6 * row), scale=((-1) ** row, 1)) for row in range(leaves)
        )
        return line(f"M{x} {y}v{6 * leaves}", MOSS.shaded, 1.4) + "".join(sprays)

    return strand(-97, -80, 6) + strand(-86, -78, 3) + strand(88, -78, 4) + strand(-90, -222, 4)


def lantern() -> str:
    glass = "M-6 8H6L4.5 22H-4.5Z"
    return (
        wire("M-19-8H0V2M-19 2L-9-8", STEEL.shaded, 1.6)
        + inked(glass, BRASS.base)
        + ellipse((0, 16), (2.6, 4.6), MOON)
        + inked("M-8 8L0 1 8 8ZM-5 22H5L0 27Z", BRASS.shaded, 0.9)
    )
