"""The outlines of cookware, which is furniture when near and a skyline when far."""

from collections.abc import Iterable

from assets.bakery.shapes import disc, oval
from assets.bakery.svg import line, placed, shape
from assets.small_wiener.castle.theme import modelled
from assets.small_wiener.ink import Tones

POT = "M-20 0q-4 0-4-4V-22h-6v-4h6v-3h-2v-3q12-7 23-7v-4h6v4q11 0 23 7v3h-2v3h6v4h-6V-4q0 4-4 4Z"
KETTLE = (
    "M-18 0q-6-18 6-27h8v-4h8v4h8q5 4 6 10 5-2 6-12l8-2q-2 22-13 25L18 0Z"
    "M-15-23q-2-24 15-24t15 24h-3q1-21-12-21t-12 21Z"
)
BOTTLE = "M-8 0V-24q0-6 5-10v-12h-1v-3h8v3H3v12q5 4 5 10V0Z"
JAR = "M-9 0q-6-12-1-22l3-3h-2v-5H9v5H7l3 3Q15-12 9 0Z"
CROCKERY = (
    "M-12 0"
    + "l-7-5h6l-5-5h8l-6-5h4l-7-5h7l-3-5h6l-5-10"
    + "H16l-5 10h9l-6 5h4l-6 5h9l-6 5h5l-7 5h6L12 0Z"
)
SACK = "M-22 0q-8-30 15-46l-7-11 10 3 5-5 4 5 9-2-7 10Q30-30 22 0Z"

LADLE = "M-1.5 0h3V44H18Q17 58 6 58T-1.5 44Z"
FORK = "M-1.5 0h3V38Q8 40 8 46V62H6V47H1V62H-1V47H-6V62H-8V46q0-6 6.5-8Z"
CLEAVER = "M-2 0h5V20H16q3 16 0 34H-2Z"
"""These three hang from the origin."""


def pan(radius: float, tones: Tones) -> str:
    """It hangs from the origin by its handle."""
    middle = (0, 22 + radius)
    return (
        line("M0 3V24" + disc((0, 1), 2), tones.shadow, 3.4)
        + modelled(disc(middle, radius), tones, depth=3)
        + line(disc(middle, radius * 0.7), tones.shadow, 1.2)
        + line(
            f"M{-radius * 0.5} {middle[1]}q0-{radius / 2} {radius / 2}-{radius / 2}", tones.rim, 1.6
        )
    )


def utensils(copper: Tones, iron: Tones) -> str:
    """A row of them, 84 wide, that hangs from the origin."""
    return (
        placed(pan(13, copper), at=(-28, 0))
        + placed(modelled(FORK, iron, depth=1), at=(-5, 0))
        + placed(pan(17, copper), at=(22, 0))
    )


def sausages(links: Iterable[tuple[float, float, float]], tones: Tones) -> str:
    """Each link is 24 long, and has its middle and its turn."""
    link = modelled(oval((0, 0), (11.5, 5)), tones, depth=2) + shape("M10 0l4-2v4Z", tones.shadow)
    return "".join(placed(link, at=(x, y), turn=turn) for x, y, turn in links)
