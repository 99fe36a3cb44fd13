"""Marks that belong to a pose: boot flames, magnet sparks and the blur of a spin."""

from assets.bakery.curves import Point, polygon, ribbon, toward
from assets.bakery.shapes import spokes, star
from assets.bakery.svg import line, placed, shape
from assets.small_wiener.hero.pose import Pose
from game.small_wiener.content.palette import AMBER, FLAME, HAZE, MOON, MOSS, PATINA, SCARF

JET = "M2 0C0-7-9-8-20-7L-14-4L-36 0L-15 3.5L-22 7C-9 8 0 7 2 0Z"


def thrusting(pose: Pose, power: float) -> Pose:
    layers = ((SCARF, 1.1), (AMBER, 0.88), (FLAME, 0.55))
    jet = "".join(placed(shape(JET, colour), scale=size) for colour, size in layers)
    heels = (pose.far_foot, pose.near_foot)
    return pose.before(
        "".join(placed(jet, at=(x - 2, y - 1), scale=(power, 0.75)) for x, y, _ in heels)
    )


def magnetised(pose: Pose, size: float, turn: float) -> Pose:
    bolts = "".join(
        placed(shape("M7 0L13-3.5L13.5-.5L22-2L14 3.5L13 1Z", PATINA), turn=angle)
        for angle in (-50, 15, 80, 150)
    )
    burst = shape(star((0, 0), 13, 6, 7), MOSS) + shape(star((0, 0), 10.5, 5, 7), PATINA) + bolts
    toes = [(x + 3, y - 2) for x, y, _ in (pose.far_foot, pose.near_foot)]
    return pose.before("".join(placed(burst, at=at, turn=turn + at[0], scale=size) for at in toes))


def whirl(centre: Point, radius: float, lead: float) -> str:
    """The sword as a rim of light, spinning clockwise with its thick end at `lead` degrees."""
    widths = (0, 5, 6.5, 6, 5.2, 4.4, 3.6, 2.8, 2, 1, 0)
    arc = [toward(centre, lead - 17 * step, radius) for step in range(len(widths))]
    return shape(ribbon(arc, widths), HAZE) + shape(
        ribbon(arc, [width * 0.65 for width in widths]), MOON
    )


def yap(mouth: Point, spread: float) -> str:
    return line(spokes(mouth, spread, spread + 8, (-48, -14, 20, 54)), FLAME, 2)


def glint(centre: Point, size: float) -> str:
    return shape(star(centre, size, size / 5, 4), FLAME)


def splinters(centre: Point, size: float) -> str:
    """Light that bursts up from where the blade meets the floor."""
    shards = [
        polygon([toward(centre, angle - 30, 5), toward(centre, angle, size * share), centre])
        for angle, share in ((-160, 0.9), (-128, 0.7), (-60, 0.8), (-22, 1))
    ]
    return shape("".join(shards), FLAME)
