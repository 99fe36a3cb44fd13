"""The buttons that a pad presses in place of letters: coming, wanted and done."""

from typing import NamedTuple

from assets.arcade.interface.forms import around
from assets.bakery.recipes import Sprite
from assets.bakery.shapes import disc, rounded
from assets.bakery.svg import placed, shape
from assets.man_over_board.interface.motifs import softened
from game.man_over_board.content import palette


class Place(NamedTuple):
    """One of the four places in a cluster of buttons."""

    symbol: str
    direction: str
    colour: str
    outline: str
    hole: str


PLACES = (
    Place("triangle", "up", "#B8F26E", "M0-10L10.5 9.5H-10.5Z", "M0-1.5L3.5 5H-3.5Z"),
    Place("circle", "right", "#FF8052", disc((0, 0), 10.5), disc((0, 0), 6)),
    Place(
        "cross",
        "down",
        "#5CA8FF",
        "M0-3L7.5-10.5L10.5-7.5L3 0L10.5 7.5L7.5 10.5L0 3L-7.5 10.5L-10.5 7.5L-3 0L-10.5-7.5"
        "L-7.5-10.5Z",
        "",
    ),
    Place("square", "left", "#FFC4EA", rounded((-10, -10), (20, 20)), rounded((-6, -6), (12, 12))),
)
"""Clockwise from the top. The colours differ in lightness too, for colour-blind players."""

DISCS = {"green": "#86E06E", "red": "#FF7B6B", "blue": "#5CA8FF", "yellow": "#FFE066"}
"""For pads whose buttons are lettered."""

ARROW = "M0-10.5L10.5 1H3.6V10.5H-3.6V1H-10.5Z"
COMING, WANTED, DONE = 23, 28, 18
RIM = 2


def recipes() -> list[Sprite]:
    frames = {}
    for index, place in enumerate(PLACES):
        arrows = [placed(frame, turn=90 * index) for frame in _states(ARROW, place.colour)]
        frames[f"shape-{place.symbol}"] = _states(place.outline, place.colour, place.hole)
        frames[f"shape-{place.direction}"] = arrows
    frames |= {f"disc-{name}": _states(disc((0, 0), 10.5), fill) for name, fill in DISCS.items()}
    return [Sprite(name, states, around((WANTED, WANTED), 2)) for name, states in frames.items()]


def _states(outline: str, colour: str, hole: str = "") -> list[str]:
    def cut(fill: str) -> str:
        return softened(outline, fill, 1) + (shape(hole, palette.INK) if hole else "")

    rimmed = softened(outline, palette.SHIRT, 1 + RIM) + cut(colour)
    return [
        cut(colour),
        placed(rimmed, scale=WANTED / (COMING + 2 * RIM)),
        placed(cut(palette.SLATE), scale=DONE / COMING),
    ]
