"""Tartan rugs, heaped with parcels."""

from assets.bakery.curves import Point
from assets.bakery.recipes import Recipe
from assets.bakery.svg import box, centred_box, group, line, placed, shape
from assets.tower_defender import enamel
from assets.tower_defender.enamel import Enamel
from assets.tower_defender.tabletops.craft import plots
from assets.tower_defender.tabletops.winter.paints import COTTON, MIDNIGHT, MINT
from game.tower_defender.content import palette

RUG, CHECK = "#7E2148", "#9E3152"
BOW = "M0 0C-8-8-9 2 0 0 9 2 8-8 0 0Z"


def recipes() -> list[Recipe]:
    layers = [
        placed(centred_box((40, 40), MIDNIGHT, 6, opacity=0.3), at=(2, 3)),
        centred_box((39, 39), palette.INK, 5, drop=1.2),
        centred_box((38, 38), palette.BRASS, 5),
        centred_box((35, 35), RUG, 4),
        line("M-10-16V16M10-16V16M-16-10H16M-16 10H16", CHECK, 6, stroke_linecap="butt"),
    ]
    heaps = [
        _parcel((-5, 3), (19, 13), MINT, palette.CHERRY)
        + _parcel((8, 13), (14, 8), enamel.BRASS, palette.WINE),
        _parcel((5, 4), (16, 16), COTTON, palette.COBALT)
        + _parcel((-7, 13), (16, 8), enamel.SKY, palette.WHITE),
        _parcel((0, 12), (26, 9), enamel.BRASS, MINT.shaded)
        + _parcel((-1, -1), (14, 9), enamel.VIOLET, palette.LEMON),
    ]
    return plots(layers, heaps)


def _parcel(foot: Point, size: Point, paper: Enamel, ribbon: str) -> str:
    width, height = size
    left, lid = -width / 2, width * 0.4
    return placed(
        box((left + 2, -lid), (width + 1, lid + 2), palette.INK, 2, opacity=0.35),
        box((left, -height - lid), (width, height + lid), paper.base, 1, stroke=palette.INK),
        box((left + 0.5, 0.5 - height - lid), (width - 1, lid), paper.lit, opacity=0.6),
        box((-left - 3.5, 0.5 - height), (3, height - 1), paper.shaded, opacity=0.6),
        box((-1.5, 0.5 - height - lid), (3, height + lid - 1), ribbon),
        box((left + 0.5, -height - lid / 2 - 1), (width - 1, 2), ribbon),
        placed(
            group(shape(BOW, ribbon), stroke=palette.INK, stroke_width=0.7),
            at=(0, -height - lid / 2),
        ),
        at=foot,
    )
