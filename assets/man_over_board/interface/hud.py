"""What stays on screen during play."""

from assets.bakery.svg import box, centred_box, circle, lettering, line, shape
from assets.man_over_board.interface.motifs import CARD, life_ring
from game.man_over_board.content import palette

LUGGAGE_TAG = "M36 13H176Q180 13 179.5 17L177 66Q177 70 173 70H36L17 52V30Z"


def score_tag(caption: str) -> str:
    return (
        line("M28 41C14 40 6 22 10-4", palette.CREAM, 1.4)
        + CARD(shape(LUGGAGE_TAG, palette.CREAM))
        + circle((30, 41), 6, palette.SAND)
        + circle((30, 41), 3, palette.PLUM)
        + line("M30 41Q22 41 17 34", palette.AUBURN, 1.4)
        + lettering(caption, (46, 32), 16, palette.WINE, "start", letter_spacing=1.5)
    )


def pause_ring() -> str:
    return CARD(life_ring(22, 12)) + _pause_symbol(palette.CREAM)


def hovered_pause_ring() -> str:
    ring = CARD(circle((0, 0), 26, palette.MUSTARD)) + life_ring(23, 12, turn=22.5)
    return ring + _pause_symbol(palette.MUSTARD)


def pointer() -> str:
    return centred_box((20, 5), palette.MUSTARD, 2.5)


def missed_pointer() -> str:
    return line("M-10 2L-6-2L-2 2L2-2L6 2L10-2", palette.CORAL, 3)


def _pause_symbol(colour: str) -> str:
    bars = (box((left, -6), (4, 12), colour, 1.2) for left in (-6, 2))
    return circle((0, 0), 13.5, palette.ABYSS) + "".join(bars)
