"""What the dummy, the household and their gear are made of."""

from assets.bakery.svg import line
from assets.small_wiener.ink import Tones
from game.small_wiener.content import palette

SACKCLOTH = Tones(palette.MOONBEAM, palette.HAZE, palette.MOON)
SHADED_SACKCLOTH = Tones(palette.HAZE, palette.MIST)
FELT = Tones(palette.PLUM, palette.SOOT, palette.SLATE)
PLATE = Tones(palette.STEEL, palette.IRON, palette.MOON)
DARK_PLATE = Tones(palette.IRON, palette.SOOT, palette.STEEL)
GILT = Tones(palette.AMBER, palette.BRASS, palette.FLAME)
WOOD = Tones(palette.BRASS, palette.UMBER)


def seam(data: str, colour: str = palette.IRON) -> str:
    """The dashes of a wide stroke are the stitches across a thin one."""
    stitches = line(data, colour, 3.6, stroke_dasharray="1 2.8", stroke_linecap="butt")
    return line(data, colour, 0.7) + stitches
