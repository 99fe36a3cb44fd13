"""A sign for each effect, 11 pixels square with its ink. No two share an outline."""

from typing import NamedTuple

from assets.bakery.shapes import disc, spokes, star
from assets.bakery.svg import line, shape
from game.tower_defender.content import palette

INK_WIDTH = 1


class Glyph(NamedTuple):
    """A filled outline, or strokes if it has a `width`, and any marks on top."""

    data: str
    colour: str
    marks: str = ""
    width: float = 0

    def drawn(self) -> str:
        if self.width:
            body = line(self.data, self.colour, self.width)
        else:
            body = shape(self.data, self.colour)
        return line(self.data, palette.INK, self.width + 2 * INK_WIDTH) + body + self.marks


GLYPHS = {
    "burning": Glyph(
        "M.6-4.6Q1-2.4 2.6-1 4.6 4.4 0 4.5-4.4 4.4-3.2-1.4L-1.6-.2Q-2-3 .6-4.6Z",
        palette.ORANGE,
        shape("M0 0Q3 4 0 4-3 4 0 0Z", palette.LEMON),
    ),
    "blazing": Glyph(
        "M-4.5-3.4-2-.8 0-4.6 2-.8 4.5-3.4Q5 4.5 0 4.5-5 4.5-4.5-3.4Z",
        palette.CHERRY,
        shape("M-2.4 .8-1 1.6 0-.8 1 1.6 2.4 .8Q2.4 3.9 0 3.9-2.4 3.9-2.4 .8Z", palette.LEMON),
    ),
    "poisoned": Glyph(
        "M-2.5 4.5V2.4Q-4.5 1.6-4.5-.6-4.5-4.5 0-4.5 4.5-4.5 4.5-.6 4.5 1.6 2.5 2.4V4.5Z",
        palette.ACID,
        shape(disc((-2, -0.5), 1.35) + disc((2, -0.5), 1.35) + "M-.5 2.5h1v2h-1Z", palette.INK),
    ),
    "frozen": Glyph(
        "M0-4.6 4-2.3V2.3L0 4.6-4 2.3V-2.3Z",
        palette.ICE,
        shape("M0 0 4-2.3V2.3L0 4.6Z", palette.SKY)
        + shape("M0 0-4-2.3 0-4.6 4-2.3Z", palette.WHITE),
    ),
    "snowed": Glyph(spokes((0, 0), 0, 3.9, range(30, 390, 60)), palette.WHITE, width=1.3),
    "slowed": Glyph(
        "M-3.5-4.5H3.5V-3L.9 0 3.5 3V4.5H-3.5V3L-.9 0-3.5-3Z",
        palette.TEAL,
        shape("M0 1.2 2.4 3.7H-2.4ZM-1.8-2.6H1.8L0-.4Z", palette.CREAM),
    ),
    "wet": Glyph(
        "M0-4.6Q3.4-.6 3.4 1.3A3.4 3.2 0 0 1-3.4 1.3Q-3.4-.6 0-4.6Z",
        palette.SKY,
        line("M-1.7 .8Q-1.8 2.2-.6 2.6", palette.WHITE, 1),
    ),
    "brittle": Glyph(
        "M-1-4.4-4.6 0-1.6 4.4-.4 1.4-2-.8ZM1.6-4.4 4.6 0 1 4.4 2 1.2 .4-1Z", palette.BLUSH
    ),
    "stripped": Glyph(
        "M-4.5-4.5H.5L-.5-1.5 2 0 4.5-.5V4.5H-4.5Z",
        palette.VIOLET,
        shape(
            "M-3.5-3.5h1.6v1.6h-1.6ZM-3.5 1.9h1.6v1.6h-1.6ZM1.9 1.9h1.6v1.6h-1.6Z", palette.WHITE
        ),
    ),
    "silenced": Glyph(
        "M-4.5-4.5H4.5V2.3H0L-3 4.6V2.3H-4.5Z",
        palette.TIN,
        line("M-1.8-2.9 1.8 .7M1.8-2.9-1.8 .7", palette.WINE, 1.4),
    ),
    "drained": Glyph("M2.4-4.6-3.6 1H-.6L-2.2 4.6 3.8-1.4H.8Z", palette.LEMON),
    "asleep": Glyph("M-3-3.5H3L-3 3.5H3", palette.BRASS, width=1.9),
    "alert": Glyph("M-2-4.5H2L1.1 1H-1.1Z" + disc((0, 3.4), 1.25), palette.PINK),
    "shoved": Glyph("M-4.6 0-.3-4.2V-1.5H4.5V1.5H-.3V4.2Z", palette.CREAM),
    "braced": Glyph(
        "M-2.6-1.5H2.6L4.5 4.5H-4.5Z" + disc((0, -2.8), 1.8),
        palette.STEEL,
        shape(disc((0, -2.8), 0.8), palette.INK) + line("M-1.7 0-2.6 3.2", palette.TIN, 1),
    ),
    "guarded": Glyph(
        "M-4-3.6 0-4.6 4-3.6Q4.4 2.4 0 4.6-4.4 2.4-4-3.6Z",
        palette.COBALT,
        shape("M-2.7-2.6 0-3.3V3.1Q-2.8 1.4-2.7-2.6Z", palette.WHITE),
    ),
    "mending": Glyph(
        "M-1.5-4.5h3v3h3v3h-3v3h-3v-3h-3v-3h3Z",
        palette.TEAL,
        line("M0-2.6V2.6M-2.6 0H2.6", palette.WHITE, 1),
    ),
    "hurried": Glyph("M-3.6-3.4-.9 0-3.6 3.4M1-3.4 3.7 0 1 3.4", palette.BRASS, width=1.7),
    "dashing": Glyph(
        "M4.5-4.5Q4.6 0 1.4 2L.8 4.5-1 2.4-2.4 1-4.5-.8-2-1.4Q0-4.6 4.5-4.5Z",
        palette.CHERRY,
        shape(disc((1.4, -1.4), 1.3), palette.WHITE)
        + shape(
            star((-2.8, 2.8), 2.2, 1.2, 4), palette.LEMON, stroke=palette.INK, stroke_width=0.6
        ),
    ),
    "winded": Glyph(
        "M-3.8-.5H2A1.7 1.7 0 1 0 .4-2.8M-3.8 2.4H.6Q2.6 2.4 2.4 3.8", palette.SAND, width=1.3
    ),
}


def glyph(effect_name: str) -> str:
    if effect_name not in GLYPHS:
        raise ValueError(f"The effect {effect_name!r} needs an entry in GLYPHS.")
    return GLYPHS[effect_name].drawn()
