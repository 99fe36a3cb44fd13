"""Common outlines, as path data."""

from collections.abc import Iterable

from assets.bakery.curves import Point, number, pair, polygon, toward

HEART = "M0 7C-12-1-8-9-3-8Q-1-7.5 0-5 1-7.5 3-8C8-9 12-1 0 7Z"


def rounded(corner: Point, size: Point, radius: float = 0) -> str:
    (left, top), (width, height) = corner, size
    across, down, r = number(width - 2 * radius), number(height - 2 * radius), number(radius)
    turn = f"a{r} {r} 0 0 1"
    return (
        f"M{pair((left + radius, top))}h{across}{turn} {r} {r}v{down}{turn} -{r} {r}"
        f"h-{across}{turn} -{r} -{r}v-{down}{turn} {r} -{r}Z"
    )


def oval(centre: Point, radii: Point) -> str:
    (x, y), half = centre, f"A{pair(radii)} 0 1 1"
    left, right = pair((x - radii[0], y)), pair((x + radii[0], y))
    return f"M{left}{half} {right}{half} {left}Z"


def disc(centre: Point, radius: float) -> str:
    return oval(centre, (radius, radius))


def short_arc(centre: Point, radius: float, start: float, end: float) -> str:
    """Clockwise from one angle to another, half a turn at most."""
    first, last = toward(centre, start, radius), toward(centre, end, radius)
    return f"M{pair(first)}A{pair((radius, radius))} 0 0 1 {pair(last)}"


def star(centre: Point, radius: float, waist: float, points: int = 5) -> str:
    return polygon(
        [
            toward(centre, 180 * index / points - 90, waist if index % 2 else radius)
            for index in range(2 * points)
        ]
    )


def cog(centre: Point, radius: float, teeth: int, turn: float = 0) -> str:
    root = radius * 0.8
    profile = ((0, root), (0.14, radius), (0.42, radius), (0.56, root))
    return polygon(
        [
            toward(centre, turn + (tooth + share) * 360 / teeth, reach)
            for tooth in range(teeth)
            for share, reach in profile
        ]
    )


def spokes(hub: Point, inner: float, outer: float, angles: Iterable[float]) -> str:
    return "".join(
        f"M{pair(toward(hub, angle, inner))}L{pair(toward(hub, angle, outer))}" for angle in angles
    )


def round_arch(foot: Point, width: float, height: float) -> str:
    (x, y), half = foot, width / 2
    return (
        f"M{pair((x - half, y))}v{number(half - height)}"
        f"a{pair((half, half))} 0 0 1 {number(width)} 0V{number(y)}Z"
    )


def pointed_arch(foot: Point, width: float, height: float, rise: float) -> str:
    """`rise` is the part of the height that curves."""
    (x, y), half = foot, width / 2
    spring, apex = y - height + rise, y - height
    return (
        f"M{pair((x - half, y))}V{number(spring)}"
        f"C{pair((x - half, apex + rise * 0.3))} {pair((x - half * 0.4, apex + rise * 0.25))} "
        f"{pair((x, apex))}"
        f"C{pair((x + half * 0.4, apex + rise * 0.25))} {pair((x + half, apex + rise * 0.3))} "
        f"{pair((x + half, spring))}V{number(y)}Z"
    )
