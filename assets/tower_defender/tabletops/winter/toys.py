"""Ornaments from the mantelpiece; and the penguins."""

from assets.bakery.recipes import Recipe
from assets.bakery.shapes import disc, oval, rounded
from assets.bakery.svg import circle, ellipse, glow, line, placed, shape
from assets.tower_defender import enamel
from assets.tower_defender.enamel import ball, domed, flat, inked, unlined, wire
from assets.tower_defender.solids import Section, upright
from assets.tower_defender.tabletops.craft import FINE_CONTOUR, scalloped, standing
from assets.tower_defender.tabletops.winter.paints import COTTON, ICING, MINT, QUILT
from game.tower_defender.content import palette

SNOW = enamel.Enamel(palette.WHITE, COTTON.lit, COTTON.shaded)


def recipes() -> list[Recipe]:
    toys = [_snowman(), _candy_cane(), _bauble(), _candle()]
    penguins = [
        placed(penguin(scarf, flap), scale=(way, 1), turn=4)
        for scarf, flap, way in (
            (palette.CHERRY, 15, 1),
            (MINT.base, 60, -1),
            (palette.BRASS, 30, 1),
        )
    ]
    return [*standing("toy", toys), *standing("animal", penguins)]


def penguin(scarf: str, flap: float) -> str:
    """`flap` is how far its wings are lifted, in degrees."""
    wings = (
        placed(ellipse((0, 4.5), (2, 5.5), palette.NIGHT), at=(6 * side, -13), turn=-flap * side)
        for side in (-1, 1)
    )
    return inked(
        *wings,
        domed("M0-23C8-23 7-14 8-7 8 1-8 1-8-7-7-14-8-23 0-23Z", enamel.NIGHT),
        unlined(
            shape("M0.6-18C5-23 6-16 5.6-7 5.6 0-4.8 0-4.8-7-5-16-4-23 0.6-18Z", palette.WHITE),
            *(circle((x, -17.4), 0.9, palette.INK) for x in (-1.8, 3)),
            shape("M-1.2-16h3.8L0.8-13.4Z", palette.ORANGE),
            line("M-6.4-13Q0-10 6.6-13M-4-12l-1 5", scarf, 2.2),
        ),
        *(ellipse((x, -0.4), (2.8, 1.4), palette.ORANGE) for x in (-3.2, 3.6)),
        contour=1.4,
    )


def _snowman() -> str:
    coal = (circle(at, 0.95, palette.INK) for at in ((-2.6, -24), (2.2, -24), (0, -11), (0, -7)))
    return line("M-8-13-15-19M-13-17h-3M8-13 15-18M13-16.5v-4", palette.WALNUT, 1.4) + inked(
        domed(oval((0, -8), (11, 9.5)), SNOW),
        domed(disc((0, -22), 7.4), SNOW),
        shape("M-7-18Q0-14 7-18V-15L6-14 8-7 4-6 3-13Q-3-12-7-15Z", palette.CHERRY),
        placed(
            flat(rounded((-4.6, -8), (9.2, 8), 1), enamel.NIGHT),
            shape(rounded((-8, -1), (16, 2.4), 1.2), palette.NIGHT),
            at=(-1, -28),
            turn=-10,
        ),
        unlined(*coal, shape("M0-22.6 7-20.6 0-20Z", palette.ORANGE)),
        contour=FINE_CONTOUR,
    )


def _candy_cane() -> str:
    cane = "M-4-3-1-26C0-36 12-35 11-25"
    stripes = line(cane, palette.CHERRY, 4.6, stroke_dasharray=3.6, stroke_linecap="butt")
    drift = shape(scalloped((-3, -2), (9, 3.6), 7), COTTON.lit, stroke=QUILT.shaded)
    return wire(cane, ICING, 4.6) + stripes + drift


def _bauble() -> str:
    band = line("M-10-1l3.4 3 3.3-3L0 2l3.3-3 3.3 3L10-1", ICING, 1.4)
    cap = flat(rounded((-3, -14.5), (6, 5), 1), enamel.TIN)
    hook = circle((0, -16), 2.4, "none", stroke=palette.TIN, stroke_width=1.1)
    glass = inked(cap, ball((0, 0), 11, enamel.BRASS), contour=FINE_CONTOUR)
    return placed(hook, glass, band, at=(0, -10), turn=32)


def _candle() -> str:
    stick = upright([Section(0, 2, 11, 12, enamel.BRASS), Section(2, 19, 5.5, 5.5, enamel.CREAM)])
    flame = shape("M0-32Q7-22 0-20-6-22 0-32Z", palette.LEMON, stroke=palette.ORANGE)
    lit = inked(stick, contour=FINE_CONTOUR) + glow((0, -24), (15, 15), palette.BRASS, 0.6) + flame
    return placed(lit, at=(0, -4))
