"""What the folk share: a slow breath, a moving jaw, and eyes that have seen it all."""

from typing import NamedTuple

from assets.bakery.curves import Point
from assets.bakery.shapes import oval
from assets.bakery.svg import box, circle, clipped, placed
from assets.small_wiener.ink import inked
from game.small_wiener.content.palette import INK, MOON


class Moment(NamedTuple):
    """Talk loops five times a second, so little but the jaw moves in it."""

    breath: float = 0
    """From 0, out, to 1, in."""
    sway: float = 0
    """From -1 to 1, a quarter of a loop ahead of the breath."""
    jaw: float = 0
    """At 1 it is wide open."""
    gesture: float = 0
    """At 1 a paw has moved to make the point."""


IDLING = (Moment(0, 0), Moment(0.5, 1), Moment(1, 0), Moment(0.5, -1))
TALKING = tuple(Moment(0.6 + jaw / 4, 0, jaw, 1) for jaw in (0.15, 1, 0.55))


def eye(at: Point, radii: Point, lid: str, droop: float, gaze: Point = (1, 0)) -> str:
    """The lid, of that colour, covers the share of the eye that `droop` gives."""
    (across, down), white = radii, oval((0, 0), radii)
    pupil = circle(gaze, min(radii) * 0.52, INK)
    corner, size = (-across - 2, -down - 2), (2 * across + 4, 2 + 2 * down * droop)
    cover = box(corner, size, lid, stroke=INK, stroke_width=1.2) if droop else ""
    return placed(inked(white, MOON, 1), clipped(white, pupil, cover), at=at)
