"""MAN OVER BOARD: the man looks out of a life ring, above a keyboard that has been washed away."""

from typing import NamedTuple

from assets.bakery.curves import Point
from assets.bakery.svg import centred_box, circle, clipped, group, lettering, line, placed, shape
from assets.man_over_board.effects.bubbles import bubble
from assets.man_over_board.interface.keys import BEVEL
from assets.man_over_board.interface.motifs import life_ring
from assets.man_over_board.paper import DETAIL, PROP, Edge, Paper, Shadow
from assets.man_over_board.swimmer.finishes import FLESH, GLOSSY
from assets.man_over_board.swimmer.head import head
from assets.man_over_board.swimmer.limbs import hand
from assets.man_over_board.swimmer.pose import Eyes, Face, Mouth
from game.man_over_board.content import palette


class Letter(NamedTuple):
    """One letter, placed by its centre."""

    glyph: str
    centre: Point
    turn: float


HEADLINE = (
    Letter("M", (-214, -42), -7),
    Letter("A", (-143, -49), -2),
    Letter("N", (-83, -48), 3),
    Letter("V", (110, -50), -3),
    Letter("E", (163, -47), 3),
    Letter("R", (214, -41), 8),
)
KEYS = (
    Letter("B", (-176, 44), -7),
    Letter("O", (-88, 41), 3),
    Letter("A", (0, 47), -3),
    Letter("R", (88, 41), 4),
    Letter("D", (178, 49), 13),
)
HEADLINE_SIZE = 90
KEY_LETTER_SIZE = 58
CAP_HEIGHT = 0.7
"""Of the typeface, as a share of its size."""

RING_CENTRE = (23, -49)
RING_RADIUS, RING_HOLE = 52, 30
KEY_BASE = (80, 80)
BORDER = 7

BACKING = Paper(Shadow((-3, 5), 2.5, palette.INK, 0.5), margin_percent=15)
RAISED = Paper(
    lit=Edge((-1, 2), palette.SHIRT, 1), shaded=Edge((2, -4), palette.GOLD, 1), margin_percent=10
)
INFLATED = Paper(lit=Edge((-1.5, 2), palette.CREAM, 0.5), shaded=Edge((3, -5), palette.PLUM, 0.3))


def logo() -> str:
    return (
        BACKING(_silhouette())
        + placed(_headline(palette.CORAL), at=(-1.5, 5))
        + RAISED(_headline(palette.CREAM))
        + "".join(_at(letter, _key(letter.glyph)) for letter in KEYS)
        + placed(_man_in_the_ring(), at=RING_CENTRE)
        + _bubbles()
    )


def _silhouette() -> str:
    """One dark sheet behind everything, since the logo must read on both sunset and sea."""
    width, height = KEY_BASE
    key_backing = centred_box((width + 2 * BORDER, height + 2 * BORDER), palette.ABYSS, 21)
    outlined = group(_headline(palette.ABYSS), stroke=palette.ABYSS, stroke_width=2 * BORDER)
    return (
        outlined
        + placed(outlined, at=(-1.5, 6))
        + shape(
            "M-226-60L-62-76Q-40-66-14-74H160L216-60L212-12L180 30H-184L-226-12Z", palette.ABYSS
        )
        + circle(RING_CENTRE, RING_RADIUS + BORDER, palette.ABYSS)
        + "".join(_at(letter, key_backing) for letter in KEYS)
    )


def _headline(colour: str) -> str:
    return "".join(_at(letter, _glyph(letter.glyph, HEADLINE_SIZE, colour)) for letter in HEADLINE)


def _key(glyph: str) -> str:
    """The first key is lit, like the next letter to type."""
    is_next = glyph == KEYS[0].glyph
    face, wall = (palette.MUSTARD, palette.KHAKI) if is_next else (palette.FOAM, palette.LAGOON)
    return (
        centred_box(KEY_BASE, wall, 14)
        + clipped("M-40 40L-20 14H20L40 40Z", _shade())
        + BEVEL(centred_box((66, 62), face, 10, drop=-5))
        + placed(_glyph(glyph, KEY_LETTER_SIZE, palette.ABYSS), at=(0, -5))
    )


def _shade() -> str:
    return group(centred_box(KEY_BASE, palette.ABYSS, 14), opacity=0.25)


def _man_in_the_ring() -> str:
    face = Face(Eyes.OPEN, Mouth.WOBBLING, gaze=(-3, 5), brow_lift=3)
    tie = shape("M-4 22H4L9 49L3 58L-6 50Z", palette.TIE)
    stripes = line("M-3 35L5 31M-4 44L6 39M-3 52L7 47", palette.WINE, 2)
    grip = FLESH(placed(hand(spread=13), turn=105))
    hands = placed(grip, at=(-29, 16), scale=0.52) + placed(grip, at=(29, 16), scale=(-0.52, 0.52))
    return (
        circle((0, 0), RING_HOLE + 1, palette.ABYSS)
        + INFLATED(life_ring(RING_RADIUS, RING_HOLE))
        + GLOSSY(tie, stripes)
        + PROP(placed(head(face, (-95, -120, -145)), at=(-2, 5), turn=-5, scale=0.47))
        + DETAIL(hands)
    )


def _bubbles() -> str:
    trail = (((240, 70), 4), ((249, 51), 6.5), ((239, 31), 3), ((-238, 66), 5), ((-244, 47), 3))
    return "".join(bubble(centre, radius) for centre, radius in trail)


def _glyph(glyph: str, size: float, colour: str) -> str:
    return lettering(glyph, (0, size * CAP_HEIGHT / 2), size, colour)


def _at(letter: Letter, drawing: str) -> str:
    return placed(drawing, at=letter.centre, turn=letter.turn)
