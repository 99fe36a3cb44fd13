"""The large grounds for text: the menus' panel, and the banner of a success."""

from assets.bakery.svg import circle, line, placed, shape
from assets.small_wiener.ink import Figure, Joint, Tones
from assets.small_wiener.interface.fittings import GILT, bone, chamfered, plate, wheel
from game.small_wiener.content.palette import (
    ABYSS,
    AMBER,
    BRASS,
    DUSK,
    FUR,
    INK,
    NIGHT,
    SCARF,
    WINE,
)

PANEL_SIZE = (896, 484)
BANNER_PLATE_SIZE = (456, 64)


def panel() -> str:
    """The ornaments reach 36 pixels in from each corner."""
    x, y = PANEL_SIZE[0] / 2, PANEL_SIZE[1] / 2
    frame = plate(PANEL_SIZE, 22, BRASS, INK, edge_width=3) + shape(
        chamfered(PANEL_SIZE, 22, 6), ABYSS
    )
    highlight = line(chamfered(PANEL_SIZE, 22, 2.5), AMBER, 1)
    inlay = line(chamfered(PANEL_SIZE, 22, 10.5), DUSK, 1)
    ornaments = "".join(
        wheel((across * (x - 42), down * (y - 8)), 9, 7, 10)
        + wheel((across * (x - 8), down * (y - 42)), 9, 7, 30)
        + wheel((across * (x - 17), down * (y - 17)), 19, 10, 4)
        + circle((across * (x - 17), down * (y - 17)), 2.4, AMBER)
        for across in (-1, 1)
        for down in (-1, 1)
    )
    return frame + highlight + inlay + ornaments + _crest(4 - y) + _crest(y - 4)


def _crest(y: float) -> str:
    return placed(bone(34), at=(0, y))


def banner() -> str:
    """Its tails are cut from the same cloth as Art's scarf."""
    tails = Figure()
    for way in (1, -1):
        folds = shape("M220-30H244L238 40H220Z", WINE) + line(
            "M246-8L270-11M244 21L268 22", AMBER, 1.5
        )
        tails.part(
            "M220-14Q250-14 279-20L264 6 280 31Q250 27 220 32Z",
            Tones(SCARF, WINE, FUR),
            Joint(scale=(way, 1)),
            markings=folds,
            shadow_depth=4,
        )
    size = BANNER_PLATE_SIZE
    face = plate(size, 16, AMBER, INK, edge_width=2) + shape(chamfered(size, 16, 5), NIGHT)
    cogs = "".join(wheel((way * 224, 0), 19, 10, 4, GILT) for way in (-1, 1))
    return tails.drawing() + face + line(chamfered(size, 16, 8.5), BRASS, 1) + cogs + _crest(-30)
