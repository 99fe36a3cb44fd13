"""The icons on the keys that lead from one menu to another."""

from assets.bakery.recipes import Recipe, Sprite, within
from assets.bakery.shapes import rounded, star
from assets.bakery.svg import box, circle, ellipse, lettering, line, placed, shape
from assets.tower_defender import enamel
from assets.tower_defender.enamel import flat, inked, unlined, wire
from game.tower_defender.content import palette

BOUNDS = within(16)
CONTOUR = 2.4


def recipes() -> list[Recipe]:
    icons = {
        "workshop": _spanner(),
        "almanac": _book(),
        "daily": _calendar_leaf(),
        "endless": _looped_track(),
        "die": _die(),
        "link": _links(),
        "sandbox": _bucket(),
    }
    return [Sprite(f"icon-{name}", [drawing], BOUNDS) for name, drawing in icons.items()]


def _spanner() -> str:
    outline = (
        "M-2.8-14.6V-8.5L0-6.8 2.8-8.5V-14.6A7.2 7.2 0 0 1 2.8-1.4V12A2.8 2.8 0 0 1-2.8 12V-1.4"
        "A7.2 7.2 0 0 1-2.8-14.6Z"
    )
    grip = flat(rounded((-3.4, 2), (6.8, 13.5), 3), enamel.CHERRY)
    hole = unlined(circle((0, 12), 1.3, palette.INK))
    return placed(inked(flat(outline, enamel.TIN), grip, hole, contour=CONTOUR), turn=45)


def _book() -> str:
    return inked(
        shape(rounded((-10, -8), (20.5, 20.5), 3), palette.COBALT),
        box((-7.5, 6), (17.5, 4.6), palette.WHITE, 1.5),
        flat("M-10 9V-9.5Q-10-12.5-7-12.5H10.5V6.5H-7Q-10 6.5-10 9Z", enamel.COBALT),
        unlined(shape(star((2.2, -2.6), 6, 2.8), palette.LEMON)),
        shape("M2 8H6.5V14L4.2 12.4 2 14Z", palette.CHERRY),
        contour=CONTOUR,
    ) + line("M-5.8-12V6", palette.NIGHT, 1)


def _calendar_leaf() -> str:
    leaf = inked(
        shape("M-11-4H11V7L5.5 12.5H-8.5Q-11 12.5-11 10Z", palette.WHITE),
        shape("M11 7H5.5V12.5Z", palette.TIN),
        shape("M-11-3.5V-7.5Q-11-10-8.5-10H8.5Q11-10 11-7.5V-3.5Z", palette.CHERRY),
        contour=CONTOUR,
    )
    rings = wire("M-5.5-12.2V-8M5.5-12.2V-8", palette.TIN, 1.6)
    return leaf + rings + lettering("7", (-0.6, 9.8), 15, palette.INK)


def _looped_track() -> str:
    loop = "M0 0C4-9 10.8-8 10.8 0S4 9 0 0-10.8-8-10.8 0-4 9 0 0Z"
    bridge = "M-2.6 3.7Q-1.2 2.4 0 0T2.6-3.7"
    return (
        line(loop, palette.INK, 6.4)
        + line(loop, palette.VIOLET, 3.8)
        + line(bridge, palette.INK, 6, stroke_linecap="butt")
        + line(bridge, palette.VIOLET, 3.8)
        + line(loop, palette.WHITE, 1, stroke_dasharray="2.4 3")
    )


def _die() -> str:
    body = inked(
        box((-10, -10), (20, 21), palette.STEEL, 4.5),
        unlined(box((-9.6, -9.6), (19.2, 18), palette.WHITE, 4)),
        contour=CONTOUR,
    )
    pips = (circle((x, y), 2, palette.INK) for x in (-5, 5) for y in (-5.2, 4))
    return placed(body, *pips, circle((0, -0.6), 2.2, palette.CHERRY), turn=-12)


def _links() -> str:
    left, right = rounded((-13.5, -4.4), (15, 8.8), 4.4), rounded((-1.5, -4.4), (15, 8.8), 4.4)
    return placed(
        placed(wire(left, palette.TIN, 2.6), at=(0.6, -1.2)),
        placed(wire(right, palette.SKY, 2.6), at=(-0.6, 1.2)),
        line("M-2.3 3.2A4.4 4.4 0 0 0 2.1-1.2", palette.INK, 4.8, stroke_linecap="butt"),
        line("M-4 3.2H-2.3A4.4 4.4 0 0 0 2.1-1.2", palette.TIN, 2.6),
        turn=-45,
    )


def _bucket() -> str:
    spade = placed(
        inked(
            box((-1.3, -9), (2.6, 12), palette.SKY),
            box((-3.6, -11), (7.2, 3.6), palette.SKY, 1.6),
            contour=2,
        ),
        at=(4.5, -2.5),
        turn=24,
    )
    pail = inked(
        ellipse((-1, -3), (8.5, 5.4), palette.SAND),
        flat("M-10-2H10L7.6 11Q0 14-7.6 11Z", enamel.CHERRY),
        box((-11.5, -3.5), (23, 3.8), palette.LEMON, 1.9),
        contour=CONTOUR,
    )
    return spade + pail + shape(star((0, 6.2), 4.2, 2), palette.WHITE)
