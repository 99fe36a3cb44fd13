"""The stampings that most peeps share."""

import math

from assets.bakery.curves import Point
from assets.bakery.shapes import disc, oval
from assets.bakery.svg import box, circle, ellipse, group, line, placed, shape
from assets.tower_defender.enamel import BRASS, CREAM, Enamel, domed, flat, unlined
from assets.tower_defender.peeps.pose import Pose
from game.tower_defender.content import palette

EYES = (((7, -1), (3, 4)), ((0.5, -1), (3.8, 4.3)))
"""The centre and radii of the far one, and then the near one."""


def fine(*parts: str, width: float = 0.6) -> str:
    """For details well inside the contour, which a full seam would clog."""
    return group(*parts, stroke_width=width)


def sphere(centre: Point, radius: float, paint: Enamel, pose: Pose) -> str:
    """A ball whose gleam will be on the left once the peep has been turned to face its way."""
    gleam = ellipse((0, 0), (radius * 0.3, radius * 0.16), palette.WHITE)
    at = (centre[0] - radius * 0.42 * pose.way, centre[1] - radius * 0.58)
    return domed(disc(centre, radius), paint) + unlined(placed(gleam, at=at, turn=-35 * pose.way))


def eye(centre: Point, radii: Point, pose: Pose, lid: str) -> str:
    (x, y), (across, down) = centre, radii
    if pose.is_asleep:
        lashes = line("M-.85 .1Q0 .9 .85 .1", palette.INK, 1.4 / across)
        return unlined(ellipse(centre, radii, lid)) + placed(lashes, at=centre, scale=radii)
    if pose.is_dazed:
        cross = placed(
            line("M-.5-.45.5.45M.5-.45-.5.45", palette.INK, 0.34), at=centre, scale=radii
        )
        return fine(ellipse(centre, radii, palette.WHITE), width=0.7) + cross
    pupil = ellipse((x + 0.9, y + 0.5), (across * 0.46, down * 0.52), palette.INK)
    glint = circle((x + 0.9 - 0.6 * pose.way, y - 0.6), 0.55, palette.WHITE)
    return fine(ellipse(centre, radii, palette.WHITE), width=0.7) + unlined(pupil, glint)


def eyes(pose: Pose, lid: str = palette.BLUSH) -> str:
    return "".join(eye(centre, radii, pose, lid) for centre, radii in EYES)


def glare(pose: Pose, lid: str = palette.BLUSH) -> str:
    brows = line("M-3.2-6 3.4-3.8M5.2-3.8 9.6-5.6", palette.INK, 1.6)
    return eyes(pose, lid) + ("" if pose.is_asleep else brows)


def belly(pose: Pose, paint: Enamel = CREAM) -> str:
    shade = shape("M-7 7.7Q3 10 10 3A10.4 10.4 0 0 1-7 7.7Z", paint.shaded, opacity=0.7)
    band = shape("M-10 3Q0 8 10 3A10.4 10.4 0 0 1-10 3Z", paint.base)
    return fine(band) + unlined(placed(shade, scale=(pose.way, 1)))


def key(half_turns: float = 0) -> str:
    """Its shaft points left from the origin, and it turns about the shaft."""
    facing = math.cos(math.pi * half_turns)
    spread, tall = 3.9 * abs(facing) ** 0.8, 1.7 + 2 * abs(facing)
    bows = "".join(oval((-8.8, side * spread), (3.7, tall)) for side in (-1, 1))
    hole = (1.4, 1.4 * facing**2)
    holes = (ellipse((-9, side * spread), hole, palette.INK) for side in (-1, 1))
    return (
        box((-7, -1.3), (8, 2.6), palette.OCHRE)
        + shape(bows, palette.BRASS)
        + unlined(flat(bows + oval((-8, 0), (2.4, 1.3)), BRASS), *holes)
    )


def shoe(at: Point, tilt: float = 0, size: float = 1) -> str:
    last = flat("M-3 1.5V-1.5Q0-4 3-2 5.5-1 4.6 1.5Z", BRASS)
    return placed(last, at=at, turn=tilt, scale=size)


def pivoted(*parts: str, about: Point, turn: float, lift: float = 0) -> str:
    moved = placed(*parts, at=(-about[0], -about[1]))
    return placed(moved, at=(about[0], about[1] - lift), turn=turn)
