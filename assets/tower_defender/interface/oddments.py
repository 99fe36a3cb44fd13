"""A toymaker's things, each drawn around its middle. The long ones lie upright."""

from assets.bakery.shapes import disc, oval, rounded
from assets.bakery.svg import box, circle, line, placed, shape
from assets.tower_defender import enamel
from assets.tower_defender.enamel import ball, barrelled, domed, flat, inked, unlined
from game.tower_defender.content import palette

CONTOUR = 2.2


def pencil() -> str:
    parts = inked(
        barrelled(rounded((-62, -4.5), (14, 9), 3), enamel.PINK),
        barrelled(rounded((-52, -4.5), (96, 9)), enamel.BRASS),
        barrelled(rounded((-54, -4.8), (8, 9.6)), enamel.TIN),
        shape("M44-4.5 61 0 44 4.5Z", palette.SAND),
        shape("M55-1.6 61 0 55 1.6Z", palette.NIGHT),
        contour=CONTOUR,
    )
    return placed(parts, turn=90, scale=(1, -1))


def brush() -> str:
    parts = inked(
        barrelled("M-52 0Q-52-2-48-2L22-3.6V3.6L-48 2Q-52 2-52 0Z", enamel.WINE),
        barrelled("M22-3.6 36-2.8V2.8L22 3.6Z", enamel.TIN),
        shape("M36-2.8Q45-6 55 0 45 6 36 2.8Z", palette.SAND),
        unlined(shape("M44-3.6Q49-3.2 54 0 49 3.2 44 3.6 47 0 44-3.6Z", palette.COBALT)),
        contour=CONTOUR,
    )
    return placed(parts, turn=-90)


def scissors() -> str:
    bow = oval((9, 36), (6.5, 11)) + "M7 25 1 8"
    half = (
        inked(flat("M4 12Q-7-8-5-56 4-30 4 12Z", enamel.TIN), contour=CONTOUR)
        + line(bow, palette.INK, 6.4)
        + line(bow, palette.CHERRY, 4)
        + line("M5 30Q6 27 8 26", palette.BLUSH, 1.2)
    )
    return placed(half, scale=(-1, 1)) + half + inked(ball((0, 0), 2.4, enamel.BRASS), contour=1)


def paint_pot() -> str:
    return inked(
        domed(disc((0, 0), 19), enamel.TIN),
        circle((0, 0), 15.5, palette.SLATE),
        unlined(circle((0.8, 1), 13.4, palette.COBALT)),
        shape("M9 9Q16 8 17 14T12 19Q8 17 9 9Z", palette.COBALT, stroke="none"),
        contour=CONTOUR,
    ) + line("M-8 0A9 9 0 0 1 0-8M-3 4Q2 7 5 1", palette.SKY, 1.8)


def screw() -> str:
    thread = line("M-2 0 2-1.4M-2 3 2 1.6M-1.6 6 1.8 4.6", palette.OCHRE, 0.9)
    body = shape("M-2-4H2V6L0 10-2 6Z", palette.BRASS)
    return inked(body, box((-4.5, -7), (9, 3.4), palette.BRASS, 1.5), contour=1.8) + thread
