"""What every card shares. Light is in flat steps, because gradients do not compress."""

from collections.abc import Sequence
from random import Random

from assets.bakery.curves import Point, polygon, toward
from assets.bakery.recipes import Bounds
from assets.bakery.shapes import rounded, star
from assets.bakery.svg import box, circle, ellipse, shape
from assets.small_wiener.hero.pose import Pose
from assets.small_wiener.hero.rig.profile import profile
from assets.small_wiener.hero.rig.trailing import Flow
from game.small_wiener.content.palette import INK, MOONBEAM

CARD = Bounds(0, 0, 640, 280)
SIZE = (CARD.width, CARD.height)


def framed(scene: str) -> str:
    return scene + shape(rounded((0, 0), SIZE), "none", stroke=INK, stroke_width=4)


def art(pose: Pose, ripple: float = 0.2) -> str:
    return profile(pose, Flow.between(pose, pose, ripple))


def halo(centre: Point, ground: str, rings: Sequence[tuple[float, str]]) -> str:
    """Fills the card. Each ring is a radius and a colour, outermost first."""
    return box((0, 0), SIZE, ground) + "".join(circle(centre, *ring) for ring in rings)


def sunburst(centre: Point, count: int, colour: str, opacity: float) -> str:
    step = 360 / count
    rays = "".join(
        polygon([centre, *(toward(centre, (ray + side) * step, 800) for side in (0.25, 0.75))])
        for ray in range(count)
    )
    return shape(rays, colour, opacity=opacity)


def shadow(at: Point, half_width: float) -> str:
    return ellipse(at, (half_width, 4 + half_width / 22), INK, opacity=0.45)


def stars(corner: Point, size: Point, count: int) -> str:
    chance = Random(4)
    spots = [
        (corner[0] + chance.randrange(int(size[0])), corner[1] + chance.randrange(int(size[1])))
        for _ in range(count)
    ]
    twinkles = (star(at, 2 if index % 5 else 5, 1, 4) for index, at in enumerate(spots))
    return shape("".join(twinkles), MOONBEAM)


def bricks(area: Bounds, count: int, colour: str, opacity: float) -> str:
    """A few, in twos and threes, stand for a whole wall."""
    chance, outline = Random(count), ""
    for _ in range(count):
        row, column = chance.randrange(area.height // 16), chance.randrange(area.width // 36)
        x, y = area.left + 36 * column + 18 * (row % 2), area.top + 16 * row
        for across, down in ((0, 0), (18, 16), (36, 0))[: chance.randint(1, 3)]:
            outline += rounded((x + across, y + down), (33, 13), 2)
    return shape(outline, colour, opacity=opacity)
