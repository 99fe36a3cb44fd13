"""The one large thing that each of the meadow's levels is named for."""

import math

from assets.bakery.curves import Point, pair, toward
from assets.bakery.recipes import Bounds, Recipe, Sprite
from assets.bakery.shapes import disc, rounded
from assets.bakery.svg import both_ways, box, circle, glow, line, placed, shape
from assets.tower_defender import enamel
from assets.tower_defender.enamel import Enamel, ball, domed, flat, inked, unlined, wire
from assets.tower_defender.tabletops.craft import FINE_CONTOUR, stitches
from assets.tower_defender.tabletops.landmarks import PHASES
from game.tower_defender.content import palette

BOUNDS = Bounds(-96, -124, 192, 152)
SHADOW = glow((6, 2), (44, 14), palette.INK, 0.7)
BLOOMS = (
    ((-4, -84), 21, enamel.PINK),
    ((18, -52), 16, enamel.BRASS),
    ((-18, -36), 14, enamel.SKY),
)


def recipes() -> list[Recipe]:
    return [
        Sprite("button-flowers", [_button_flowers(phase) for phase in PHASES], BOUNDS),
        Sprite("pincushion", [_pincushion()], BOUNDS),
        Sprite("kite", [_kite(phase) for phase in PHASES], BOUNDS),
        Sprite("ruler", [_ruler()], BOUNDS),
        Sprite("crown", [_crown()], BOUNDS),
    ]


def _button_flowers(phase: float) -> str:
    stems = blooms = ""
    for index, ((x, y), radius, paint) in enumerate(BLOOMS):
        at = (x + 1.5 * math.sin(math.tau * (phase + index / 3)), y)
        stems += wire(f"M{x / 4} 0Q{x / 4} {y / 2} {pair(at)}", palette.SPROUT, 3)
        blooms += placed(_button(radius, paint), at=at, turn=20 + 25 * index)
    leaves = both_ways(flat("M0 0Q6-22 28-18Q24 2 0 0Z", enamel.ACID))
    return SHADOW + inked(stems, leaves, blooms, contour=FINE_CONTOUR)


def _button(radius: float, paint: Enamel) -> str:
    corners = [toward((0, 0), 45 + 90 * quarter, radius * 0.34) for quarter in range(4)]
    holes = (circle(corner, radius * 0.13, palette.INK) for corner in corners)
    cross = "M{}L{}M{}L{}".format(*(pair(corners[index]) for index in (0, 2, 1, 3)))
    dish = line(disc((0, 0), radius * 0.72), paint.shaded, 1.6)
    return flat(disc((0, 0), radius), paint) + unlined(dish, *holes, line(cross, palette.CREAM, 2))


def _pincushion() -> str:
    hairpin = "M-4 0V-22q-4-4 0-8t0-8V-52a6 6 0 0 1 12 0V0"
    pins = (
        placed(wire(hairpin, colour, 2.6), at=(x, -24), turn=turn)
        for x, turn, colour in ((-14, -24, palette.BRASS), (4, 8, palette.TIN))
    )
    beads = (
        placed(wire("M0 0V-30", palette.TIN, 1.2), ball((0, -32), 5, paint), at=at, turn=turn)
        for at, turn, paint in (((22, -22), 38, enamel.SKY), ((-26, -14), -58, enamel.LEMON))
    )
    hill = domed("M-42-2C-44-52 44-52 42-2Q0 16-42-2Z", enamel.CHERRY)
    seams = stitches("M0-39Q-26-28-24 4M0-39V7M0-39Q26-28 24 4", palette.CREAM, 1.4, 6)
    cap = flat("M0-43 14-40 7-36 10-29 0-33-10-29-7-36-14-40Z", enamel.ACID)
    return SHADOW + inked(*pins, *beads, hill, cap, contour=FINE_CONTOUR) + seams


def _kite(phase: float) -> str:
    sway = math.sin(math.tau * phase)
    at = (22 + 2 * sway, -72 + 1.5 * math.cos(math.tau * phase))
    quarters = (
        flat(f"M0 0H{across}L0 {down}Z", paint)
        for across, down, paint in (
            (-23, -22, enamel.CHERRY),
            (23, -22, enamel.LEMON),
            (-23, 34, enamel.LEMON),
            (23, 34, enamel.SKY),
        )
    )
    knots: list[Point] = [
        (-9 * step, 34 + 2 * step + 3 * math.sin(math.tau * phase - step) * (step > 0))
        for step in range(5)
    ]
    tail = line("M" + "L".join(map(pair, knots)), palette.CREAM, 1.2)
    bows = (placed(flat("M-3-5H3L-3 5H3Z", enamel.PINK), at=knot) for knot in knots[1:])
    sail = tail + inked(*bows, *quarters, contour=FINE_CONTOUR)
    string = line(f"M-20-8Q8-24 {pair(at)}", palette.CREAM, 1)
    peg = inked(box((-23, -12), (6, 14), palette.TAN, 2), contour=FINE_CONTOUR)
    return string + peg + placed(sail, at=at, turn=24 + 4 * sway)


def _ruler() -> str:
    marks = "".join(f"M{4 * mark - 72}-11v{4 if mark % 4 else 9}" for mark in range(37))
    rule = box((-78, -8), (156, 25), palette.OCHRE, 3) + flat(
        rounded((-78, -12), (156, 25), 3), enamel.BRASS
    )
    pencil = (
        flat(rounded((-34, -4), (62, 8)), enamel.CHERRY)
        + flat(rounded((-43, -4), (9, 8), 2), enamel.TIN)
        + flat("M28-4 43 0 28 4Z", enamel.CREAM)
        + shape("M38-1.4 43 0 38 1.4Z", palette.INK)
    )
    return placed(
        box((-75, -4), (158, 25), palette.INK, 5, opacity=0.3),
        inked(rule, contour=FINE_CONTOUR),
        line(marks, palette.WALNUT, 1),
        placed(inked(pencil, contour=FINE_CONTOUR), at=(16, 6), turn=-5),
        turn=-2,
    )


def _crown() -> str:
    cushion = domed("M-29-16Q0-25 29-16Q24-7 31 3Q0 12-31 3Q-24-7-29-16Z", enamel.PLUM)
    tassels = both_ways(ball((31, 4), 3.4, enamel.BRASS))
    velvet = domed("M-16-20C-20-52 20-52 16-20Z", enamel.CHERRY)
    points = flat("M-17-11-23-42-10-28 0-50 10-28 23-42 17-11Q0-5-17-11Z", enamel.BRASS)
    pearls = (ball(at, 3.2, enamel.WHITE) for at in ((-23, -43), (0, -51), (23, -43)))
    gems = both_ways(ball((11, -18), 2.6, enamel.SKY)) + ball((0, -18), 4, enamel.CHERRY)
    return SHADOW + inked(cushion, tassels, velvet, points, *pearls, gems, contour=FINE_CONTOUR)
