"""Limits the swimmer to a few levels per channel, which nearly halves his sheets' file size.

At his size most pixels are an antialiased mix of two papers, and PNG pays for each distinct mix.
The levels are taken from his own colours, so that flat areas keep their place in the palette.
"""

from collections.abc import Collection

from assets.bakery.curves import number
from assets.bakery.svg import element, filtered
from game.man_over_board.content import palette

BLUSH = "#F59E88"
BLACK = "#000000"
FAINT_CREASE = "#DBE6EB"
INKS = (
    BLACK,
    BLUSH,
    FAINT_CREASE,
    palette.AUBURN,
    palette.COCOA,
    palette.CORAL,
    palette.CREASE,
    palette.KHAKI,
    palette.SHIRT,
    palette.SKIN,
    palette.TAN,
    palette.TIE,
)
OPACITIES = (0, 14, 32, 54, 78, 104, 150, 204, 255)


def printed(drawing: str) -> str:
    reds, greens, blues = zip(*(bytes.fromhex(ink[1:]) for ink in INKS), strict=True)
    channels = {"R": reds, "G": greens, "B": blues, "A": OPACITIES}
    tables = (
        element(f"feFunc{channel}", type="discrete", tableValues=_nearest_table(levels))
        for channel, levels in channels.items()
    )
    return filtered(element("feComponentTransfer", *tables), drawing, margin_percent=10)


def _nearest_table(levels: Collection[int]) -> str:
    nearest = (min(levels, key=lambda level: abs(level - value)) for value in range(256))
    # The renderer rounds down, so each entry sits just above its level.
    return " ".join(number((level + 0.3) / 255) for level in nearest)
