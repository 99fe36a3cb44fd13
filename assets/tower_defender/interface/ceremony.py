"""What a new toy is presented with: a stand, a sunburst and confetti."""

import math

from assets.bakery.curves import polygon, toward
from assets.bakery.motion import phased
from assets.bakery.recipes import Bounds, Recipe, Sprite, within
from assets.bakery.shapes import oval
from assets.bakery.svg import (
    ellipse,
    glow,
    gradient_shape,
    line,
    placed,
    radial_paint,
    shape,
)
from assets.tower_defender import enamel
from assets.tower_defender.enamel import Enamel, ball, flat, inked, unlined
from game.tower_defender.content import palette

RAY_COUNT, RAY_REACH, RAY_FRAMES = 12, 110, 8
RAY_BOUNDS = within(RAY_REACH)
PLINTH_BOUNDS = Bounds(-72, -20, 148, 56)
CONFETTI_BOUNDS = within(8)
CONFETTI_FRAMES = 6
PAPERS = (enamel.CHERRY, enamel.BRASS, enamel.TEAL, enamel.SKY, enamel.VIOLET)


def recipes() -> list[Recipe]:
    tumble = [frame / CONFETTI_FRAMES for frame in range(CONFETTI_FRAMES)]
    return [
        Sprite("rays", phased(_rays, RAY_FRAMES), RAY_BOUNDS),
        Sprite("plinth", [_plinth()], PLINTH_BOUNDS),
        *(
            Sprite(
                f"confetti-{index}",
                [_scrap(paper, phase, lean=37 * index) for phase in tumble],
                CONFETTI_BOUNDS,
            )
            for index, paper in enumerate(PAPERS)
        ),
    ]


def _rays(phase: float) -> str:
    """One loop turns each ray into the place of the next."""
    pitch = 360 / RAY_COUNT
    starts = ((ray + phase) * pitch for ray in range(RAY_COUNT))
    wedges = "".join(
        polygon(
            [(0, 0), *(toward((0, 0), start + side, RAY_REACH * 1.1) for side in (0, pitch / 2))]
        )
        for start in starts
    )
    stops = [(0, palette.BRASS, 0.8), (0.5, palette.BRASS, 0.62), (1, palette.BRASS, 0)]
    definition, fading = radial_paint(
        stops, gradientUnits="userSpaceOnUse", cx=0, cy=0, r=RAY_REACH
    )
    return definition + shape(wedges, fading)


def _plinth() -> str:
    timber = [
        (0.0, palette.WOOD, 1.0),
        (0.16, palette.TAN, 1.0),
        (0.4, palette.WOOD, 1.0),
        (0.7, palette.WOOD, 1.0),
        (1.0, palette.WALNUT, 1.0),
    ]
    foot = gradient_shape("M-63.5 8A63.5 15 0 0 1 63.5 8V11A63.5 16 0 0 1-63.5 11Z", timber, (1, 0))
    drum = gradient_shape("M-59 0H59V8A59 15 0 0 1-59 8Z", timber, (1, 0))
    top = flat(oval((0, 0), (60, 14.5)), enamel.TAN)
    felt = shape(oval((0, -0.3), (54, 12)), palette.FELT)
    light = unlined(glow((-12, -2), (40, 9), palette.SPROUT, 0.5))
    seam = ellipse(
        (0, -0.3),
        (49, 9.6),
        "none",
        stroke=palette.SPROUT,
        stroke_width=1,
        stroke_dasharray="3.5 4",
    )
    studs = (
        ball((58 * math.cos(angle), 4.4 + 14.6 * math.sin(angle)), 1.9, enamel.BRASS)
        for angle in map(math.radians, range(30, 151, 20))
    )
    return (
        glow((4, 16), (71, 18), palette.INK, 0.7)
        + inked(foot, drum, top, felt, light, contour=3)
        + seam
        + inked(*studs, contour=1)
    )


def _scrap(paper: Enamel, phase: float, lean: float) -> str:
    """In one loop it flips over and spins half round, which leaves an oblong as it began."""
    facing = math.cos(math.pi * phase)
    face = shape("M-4.6-3.2Q0-5 4.6-3.2V3.2Q0 1.4-4.6 3.2Z", paper.base)
    edge = line("M-4.2-2.8Q0-4.6 4.2-2.8", paper.lit if facing > 0 else paper.shaded, 1.4)
    return placed(face, edge, turn=lean + 180 * phase, scale=(1, 0.25 + 0.75 * abs(facing)))
