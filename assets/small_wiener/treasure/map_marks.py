"""What the map marks, each with an outline and a colour of its own."""

from assets.bakery.curves import ORIGIN
from assets.bakery.shapes import rounded, star
from assets.bakery.svg import circle, line, placed, shape
from assets.small_wiener.ink import inked
from assets.small_wiener.interface.portrait import head
from game.small_wiener.content.palette import AMBER, DANGER, FLAME, INK, MOON, STEEL

FOLDED_MAP = (
    "M-8-4.5L-3.4-6.5V4.5L-8 6.5ZM-2.2-6.5L2.2-4.5V6.5L-2.2 4.5ZM3.4-4.5L8-6.5V4.5L3.4 6.5Z"
)
HYDRANT = "M-1-8H1v1q3 1 3 4v1h3v4H4v3h1v2H-5V5h1V2H-7V-2h3V-3q0-3 3-4Z"
CAT = "M-7-7L-2.5-3.5H2.5L7-7V2Q6 7 0 7T-7 2Z"


def marks() -> dict[str, str]:
    shackle = "M-3.5 0V-3a3.5 3.5 0 0 1 7 0V0"
    return {
        "art": placed(head(contour_width=4.4), at=(-4.5, -1.5), scale=0.52),
        "hydrant": inked(HYDRANT, AMBER, 1.2)
        + shape(rounded((-4, -3), (8, 1)), INK)
        + circle((0, 1), 1.5, INK),
        "boss": inked(CAT, DANGER, 1.2) + shape("M-5.4-1L-1 1.4-4 3ZM5.4-1L1 1.4 4 3Z", INK),
        "prize": inked(star((0, 0.6), 8, 3.8), FLAME, 1.2) + circle(ORIGIN, 1.6, MOON),
        "lock": line(shackle, INK, 4.4)
        + line(shackle, MOON, 2)
        + inked(rounded((-6, -1), (12, 8), 1), STEEL, 1.2)
        + shape(rounded((-1, 1), (2, 4)), INK),
    }
