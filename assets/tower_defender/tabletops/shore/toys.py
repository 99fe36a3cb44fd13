"""What a child takes to the beach; and the tin crabs and gulls."""

from assets.bakery.recipes import Recipe
from assets.bakery.shapes import disc, oval, star
from assets.bakery.svg import circle, clipped, ellipse, glow, line, placed, shape
from assets.tower_defender import enamel
from assets.tower_defender.enamel import domed, flat, inked, unlined
from assets.tower_defender.solids import Section, upright
from assets.tower_defender.tabletops.craft import FINE_CONTOUR, standing
from assets.tower_defender.tabletops.shore.paints import BEACH, CORAL, LAGOON
from game.tower_defender.content import palette


def recipes() -> list[Recipe]:
    toys = [_bucket(), _beach_ball(), _windmill(), _lifebuoy()]
    animals = [_crab(0), _gull(), placed(_crab(25), scale=(-1, 1)), placed(_gull(), scale=(-1, 1))]
    return [*standing("toy", toys), *standing("animal", animals)]


def _bucket() -> str:
    pail = upright([Section(0, 16, 8, 10.5, LAGOON), Section(16, 18, 11.5, 11.5, LAGOON)])
    sand = ellipse((0, -18), (9, 4.6), BEACH.lit)
    badge = unlined(shape(star((-1, -4.5), 4, 1.8), palette.LEMON))
    spade = flat("M-1.3-12V-22H-4V-26H4V-22H1.3V-12H5V-3Q0 3-5-3V-12Z", CORAL)
    return placed(
        inked(placed(spade, at=(13, 2), turn=10), pail, sand, badge, contour=FINE_CONTOUR),
        line("M-11-16Q-14-2 0-9", palette.CREAM, 1.1),
        at=(-3, -4),
    )


def _beach_ball() -> str:
    outline = disc((0, -12), 13)
    gores = (
        shape("M-3-19Q-14-18-16-6L-9 2Q-11-11-3-19Z", palette.COBALT),
        shape("M-3-19Q-3-6 2 3L12-2Q7-15-3-19Z", CORAL.base),
        shape("M-3-19Q8-21 15-12L8-28Q1-25-3-19Z", palette.BRASS),
        shape("M-3-19-5-28-14-22Z", LAGOON.base),
        glow((8, -3), (14, 12), palette.PLUM, 0.5),
        circle((-3, -19), 2.4, palette.WHITE),
    )
    return inked(shape(outline, palette.WHITE), contour=FINE_CONTOUR) + clipped(outline, *gores)


def _windmill() -> str:
    paints = (CORAL, LAGOON, enamel.BRASS, enamel.COBALT)
    sails = (
        placed(
            shape("M0 0V-13L7-6Z", paint.base),
            shape("M0 0 7-6 6 0Z", paint.lit),
            turn=90 * index + 20,
        )
        for index, paint in enumerate(paints)
    )
    heap = domed("M-9 0Q0-10 9 0 0 4-9 0Z", BEACH)
    stick = shape("M-1-4V-22H1V-4Z", palette.WHITE)
    wheel = placed(*sails, circle((0, 0), 1.8, palette.WHITE), at=(0, -23))
    return inked(heap, stick, wheel, contour=FINE_CONTOUR)


def _lifebuoy() -> str:
    ring = oval((0, 0), (11, 11))
    dashes = line(ring, CORAL.base, 8, stroke_dasharray=8.64, stroke_linecap="butt")
    return placed(
        placed(line(ring, palette.INK, 10), at=(0, 4)),
        placed(line(ring, palette.STEEL, 8), at=(0, 4)),
        line(ring, palette.INK, 9.4),
        line(ring, palette.WHITE, 8),
        dashes,
        at=(0, -9),
        scale=(1, 0.7),
    )


def _crab(wave: float) -> str:
    def half(side: int, lift: float) -> str:
        pincer = domed("M0 2C-6 0-5-7-1-8L0-3 3-7C6-4 5 1 0 2Z", CORAL)
        return placed(
            line("M6-5l6 0 2 4M5-3l4 1 1 3M7-8l4-3M3-10v-5", CORAL.shaded, 1.7),
            inked(placed(pincer, at=(11.5, -12 - lift / 8), turn=20 - lift), contour=1.4),
            circle((3.2, -15), 2.2, palette.WHITE, stroke=palette.INK, stroke_width=0.7),
            circle((3, -15), 1, palette.INK),
            scale=(side, 1),
        )

    shell = inked(domed(oval((0, -7), (9, 5.5)), CORAL), contour=1.4)
    return half(1, wave) + half(-1, 0) + shell + line("M-2.4-7q2.4 2.4 4.8 0", palette.INK, 0.8)


def _gull() -> str:
    return line("M-1 0v-6M3 0v-6M-1 0h2M3 0h2", palette.OCHRE, 1.3) + inked(
        shape("M9-20l6 2-6 1.6Z", palette.BRASS),
        domed("M-13-13Q-4-13 1-15C0-25 11-24 10-17Q11-5 1-5-7-5-13-13Z", enamel.WHITE),
        shape("M-14-12Q-4-16 3-13 2-5-14-12Z", palette.STEEL),
        unlined(circle((6.6, -19), 0.9, palette.INK)),
        contour=1.4,
    )
