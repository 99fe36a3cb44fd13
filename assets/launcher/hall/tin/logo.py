"""TOWER DEFENDER: letters with battlements, over an enamel ribbon."""

from assets.bakery.svg import both_ways, group, lettering, placed, shape
from assets.launcher.hall.finishes import inked, solid
from assets.launcher.hall.tin.palette import BRASS, CHERRY, CREAM
from game.arcade.content.palette import INK

LETTERS = (
    (-73, "M0 0h6v3h4V0h6v3h4V0h6V11H18V28H8V11H0Z"),
    (-43, "M0 0h6v3h4V0h6v3h4V0h6V23L21 28H5L0 23ZM9 21h8V14a4 4 0 0 0-8 0Z"),
    (-13, "M0 0H9V18H12V8h8V18h3V0h9V23L27 28H19L16 25 13 28H5L0 23Z"),
    (23, "M0 0h5v3h3.5V0h5v3H17V0h5V10H9v2.5H18v6H9V21H22V28H0Z"),
    (49, "M0 0h6v3h3.5V0h6v3H19V0h6V14L21 17 26 28H16L12 19H9V28H0ZM9 13.5h7V9H9Z"),
)
"""Where each of T, O, W, E and R starts, and its outline."""


def logo() -> str:
    """About 190 by 60, around its centre."""
    return placed(_tower(), at=(-1, -27)) + _ribbon()


def _tower() -> str:
    def layer(drop: float, fill: str, border: float = 0) -> str:
        letters = (placed(shape(outline, fill), at=(x, drop)) for x, outline in LETTERS)
        return group(*letters, stroke=INK, stroke_width=border)

    return (
        layer(0, INK, 4)
        + layer(3, INK, 4)
        + layer(3, BRASS.shaded)
        + layer(0, BRASS.lit)
        + layer(1.2, BRASS.base)
    )


def _ribbon() -> str:
    tail = inked("M70 3H93L87 13 93 23H70Z", CREAM.shaded)
    return (
        both_ways(tail)
        + solid("M-76 6H76V29H-76Z", CREAM, depth=2)
        + lettering("DEFENDER", (1.5, 25.5), 23, CHERRY.shaded, letter_spacing=4)
    )
