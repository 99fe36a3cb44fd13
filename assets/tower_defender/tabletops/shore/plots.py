"""Striped towels, and what the bathers left on them."""

from assets.bakery.recipes import Recipe
from assets.bakery.svg import box, centred_box, ellipse, group, line, placed, shape
from assets.tower_defender.tabletops.craft import plots
from assets.tower_defender.tabletops.shore.paints import BEACH, CORAL, DAMP
from game.tower_defender.content import palette

STRIPE = "#5B9BD8"


def recipes() -> list[Recipe]:
    fringe = "".join(f"M{x} -19.5V20.5" for x in (-15 + 10 / 3 * step for step in range(10)))
    layers = [
        placed(centred_box((39, 35), DAMP, 3, opacity=0.25), at=(2, 3)),
        line(fringe, palette.CREAM, 1.3),
        centred_box((39, 35), palette.NIGHT, 3, drop=0.7),
        centred_box((37, 32), palette.CREAM, 2),
        "".join(box((x - 6, -16), (12, 32), STRIPE) for x in (-10, 10)),
    ]
    return plots(layers, [_sun_hat(), _sandals(), _sunglasses()])


def _sun_hat() -> str:
    return ellipse((2, 3), (13, 9), palette.INK, opacity=0.3) + group(
        ellipse((0, 0), (12.5, 9), BEACH.lit),
        ellipse((0, -0.5), (7, 5), CORAL.base),
        shape("M-6-3Q-6-10 0-10T6-3Q0 2-6-3Z", palette.CREAM),
        stroke=DAMP,
        stroke_width=0.9,
    )


def _sandals() -> str:
    sole = "M0-10C6-10 5-2 3.5 2S4 10 0 10-3 5-3.5 1-6-10 0-10Z"
    sandal = shape(sole, palette.BRASS, stroke=DAMP) + line("M-3.4 1 0-6 3.6 1", palette.WINE, 1.5)
    return placed(sandal, at=(-6, 0), turn=-12) + placed(sandal, at=(6, 1), turn=20)


def _sunglasses() -> str:
    lenses = (
        ellipse((x, 0), (5, 4.2), palette.NIGHT, stroke=CORAL.base, stroke_width=1.8)
        + line(f"M{x - 2} 0l2-2", palette.ICE, 1)
        for x in (-6, 6)
    )
    arms = line("M-11-1-7-9M11-1 7-9M-2-1H2", CORAL.shaded, 1.5)
    return placed(arms, *lenses, at=(0, 2), turn=-14)
