"""What the effects are drawn with: stars, needles, rings and arcs.

Nothing fades. A mark is eaten away, thins or shrinks, which stays crisp and compresses well.
`progress` is 0 in an effect's first frame, and would be 1 in the frame after its last.
"""

from collections.abc import Sequence

from assets.bakery.curves import ORIGIN, Point, between, edges, pair, polygon, toward
from assets.bakery.shapes import disc, oval
from assets.bakery.svg import clipped, line, placed, shape
from assets.small_wiener.effects.lights import Light
from game.kit.easing import mix

BREAK_UP = 0.3
"""The progress at which a star comes apart into its rays."""

_EVERYWHERE_ANTICLOCKWISE = "M-200-200V200H200V-200Z"


Rays = Sequence[tuple[float, float]]
"""Each ray's angle and length, in clockwise order."""


def spread(start: float, end: float, progress: float) -> float:
    """Quick at first, but still moving in the last frame."""
    return mix(start, end, 1 - (1 - progress) ** 2)


def solid(outline: str, light: Light, edge_width: float = 1.8) -> str:
    edge = line(outline, light.edge, edge_width)
    return edge + shape(outline, light.body)


def cored(outline: str, light: Light, core_scale: float = 0.62) -> str:
    """For an outline around the origin."""
    return solid(outline, light) + placed(shape(outline, light.core), scale=core_scale)


def hollowed(hole: str, *drawings: str) -> str:
    return clipped(_EVERYWHERE_ANTICLOCKWISE + hole, *drawings)


def above_floor(*drawings: str) -> str:
    return clipped("M-200 0V-200H200V0Z", *drawings)


def even_rays(lengths: Sequence[float], turn: float = 0) -> Rays:
    return [(turn + 360 * index / len(lengths), length) for index, length in enumerate(lengths)]


def flare(rays: Rays, waist: float) -> str:
    """The outline of a star whose sides curve inward."""
    data = "M" + pair(toward(ORIGIN, *rays[-1]))
    for index, (angle, length) in enumerate(rays):
        valley = toward(ORIGIN, angle - (angle - rays[index - 1][0]) % 360 / 2, waist)
        data += f"C{pair(valley)} {pair(valley)} {pair(toward(ORIGIN, angle, length))}"
    return data + "Z"


def sparkle(at: Point, radius: float, light: Light) -> str:
    outline = flare(even_rays([radius * 0.75, radius] * 2), radius * 0.14)
    return placed(cored(outline, light), at=at)


def needle(tail: Point, tip: Point, width: float, light: Light) -> str:
    """Widest near its tip, so that it shows which way it flies."""
    belly = between(tail, tip, 0.68)
    left, right = edges([tail, belly, tip], [0, width, 0])

    def kite(scale: float) -> str:
        return polygon([between(belly, corner, scale) for corner in (*left, right[1])])

    return solid(kite(1), light, min(1.4, width * 0.25)) + shape(kite(0.7), light.core)


def starburst(rays: Rays, waist: float, light: Light, progress: float) -> str:
    """A whole star, then one burnt out from within, then only its rays flying off."""
    if progress == 0:
        return cored(flare(rays, waist), light, 0.68)
    if progress < BREAK_UP:
        swollen = cored(flare(rays, waist * (1.1 + progress)), light, 0.85)
        hole = disc(ORIGIN, waist * (0.3 + 4.6 * progress))
        return hollowed(hole, placed(swollen, scale=1.04 + progress * 0.5))
    left = (1 - progress) / (1 - BREAK_UP)
    longest = max(length for _, length in rays)
    return "".join(
        needle(
            toward(ORIGIN, angle, length * mix(1.2, 0.45, left**1.2)),
            toward(ORIGIN, angle, length * mix(1.42, 1.2, left)),
            (2.4 + waist * 0.36) * left,
            light,
        )
        for angle, length in rays
        if length > longest * 0.8 * (1 - left)
    )


def ring(radii: Point, width: float, light: Light, lean: Point = ORIGIN) -> str:
    """It is thickest on the side that `lean` points to, and parts on the other at a lean of 1."""

    def band(inset: float, colour: str) -> str:
        centre = (-lean[0] * width, -lean[1] * width)
        hole = oval(centre, (radii[0] - width + inset, radii[1] - width + inset))
        return hollowed(hole, shape(oval(ORIGIN, (radii[0] - inset, radii[1] - inset)), colour))

    return (
        band(-min(0.7, width * 0.15), light.edge)
        + band(0, light.body)
        + band(width * 0.3, light.core)
    )


def crescent(radius: float, heading: float, span: float, width: float) -> str:
    """The outline of an arc around the origin that comes to a point at both ends."""
    steps = [step / 10 for step in range(-10, 11)]
    outer = [toward(ORIGIN, heading + span / 2 * along, radius) for along in steps]
    inner = [
        toward(ORIGIN, heading + span / 2 * along, radius - width * (1 - along * along))
        for along in steps
    ]
    return polygon([*outer, *reversed(inner)])


def arc(radius: float, heading: float, span: float, width: float, light: Light) -> str:
    core = crescent(radius - width * 0.12, heading, span * 0.75, width * 0.5)
    return solid(crescent(radius, heading, span, width), light, min(1.6, width * 0.3)) + shape(
        core, light.core
    )
