"""Turned and extruded solids, seen from the front and above. They are for `inked` toys."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from assets.bakery.curves import Point, pair, polygon
from assets.bakery.svg import ellipse, placed, shape
from assets.tower_defender.enamel import Enamel, barrelled, flat, unlined
from game.tower_defender.content.layout import FORESHORTENING

UPRIGHT_TILT = 0.56
FLATTEST_END = 0.16
DOME_RINGS, RING_POINTS = 6, 20


class Section(NamedTuple):
    """A length of a turned solid, from its nearer end to its tip."""

    start: float
    end: float
    start_radius: float
    end_radius: float
    paint: Enamel
    is_domed: bool = False


def turned(sections: Sequence[Section], at: Point, axis: Point, tilt: float, bore: str = "") -> str:
    """`axis` is one unit of its length on the picture. `tilt`, up to 1, turns its tip to us.

    `bore` is the colour of a hole in the tip.
    """
    length, angle = math.hypot(*axis), math.atan2(axis[1], axis[0])
    squash = max(abs(tilt), FLATTEST_END)
    parts = [_section(section, length, squash, shows_end=tilt >= 0) for section in sections]
    if tilt < 0:
        parts.reverse()
    elif bore:
        tip, radius = sections[-1].end * length, sections[-1].end_radius * 0.66
        parts.append(unlined(ellipse((tip, 0), (radius * squash, radius), bore)))
    # Its gleam stays on the side that faces the light.
    lit_side = 1 if 0.8 * math.cos(angle) - 0.6 * math.sin(angle) >= 0 else -1
    return placed(*parts, at=at, turn=math.degrees(angle), scale=(1, lit_side))


def upright(sections: Sequence[Section], at: Point = (0, 0), bore: str = "") -> str:
    return turned(sections, at, (0, -1), UPRIGHT_TILT, bore)


def prism(
    plan: Sequence[Point], bottom: float, top: float, paint: Enamel, lid: Enamel | None = None
) -> str:
    """`plan` goes clockwise, as seen from above; `bottom` and `top` are heights."""

    def raised(point: Point, height: float) -> Point:
        return point[0], point[1] * FORESHORTENING - height

    walls, shaded_walls = "", ""
    for here, after in zip(plan, (*plan[1:], plan[0]), strict=True):
        rightward, forward = after[1] - here[1], here[0] - after[0]
        if forward > 1e-3:
            corners = ((here, top), (after, top), (after, bottom), (here, bottom))
            wall = polygon([raised(*corner) for corner in corners])
            walls += wall
            shaded_walls += wall if rightward > 0.3 * math.hypot(rightward, forward) else ""
    # Stroking the walls in their own colour hides the ink between them.
    return (
        shape(walls, paint.base)
        + shape(walls, paint.base, stroke=paint.base, stroke_width=0.3)
        + shape(shaded_walls, paint.shaded, stroke=paint.shaded, stroke_width=0.3)
        + flat(polygon([raised(point, top) for point in plan]), lid or paint)
    )


def _section(section: Section, length: float, squash: float, *, shows_end: bool) -> str:
    start, end = section.start * length, section.end * length
    wide, narrow, paint = section.start_radius, section.end_radius, section.paint
    if section.is_domed:
        return barrelled(polygon(_hull(_dome(section, length, squash))), paint)
    outline = (
        f"M{pair((start, -wide))}L{pair((end, -narrow))}"
        f"A{pair((narrow * squash, narrow))} 0 0 1 {pair((end, narrow))}L{pair((start, wide))}"
        f"A{pair((wide * squash, wide))} 0 0 1 {pair((start, -wide))}Z"
    )
    face = ellipse((end, 0), (narrow * squash, narrow), paint.base)
    return barrelled(outline, paint) + (face if shows_end and narrow > 0.9 else "")


def _dome(section: Section, length: float, squash: float) -> list[Point]:
    start, end, wide, narrow, *_ = section
    points = []
    for ring in range(DOME_RINGS):
        rise = ring / (DOME_RINGS - 1) * math.pi / 2
        radius = narrow + (wide - narrow) * math.cos(rise)
        along = (start + (end - start) * math.sin(rise)) * length
        for step in range(RING_POINTS):
            turn = math.tau * step / RING_POINTS
            points.append((along + squash * radius * math.cos(turn), radius * math.sin(turn)))
    return [(round(x, 1), round(y, 1)) for x, y in points]


def _hull(points: Sequence[Point]) -> list[Point]:
    def half(ordered: Sequence[Point]) -> list[Point]:
        kept: list[Point] = []
        for x, y in ordered:
            while len(kept) > 1:
                (ax, ay), (bx, by) = kept[-2:]
                if (bx - ax) * (y - ay) - (by - ay) * (x - ax) > 0.12:
                    break
                kept.pop()
            kept.append((x, y))
        return kept[:-1]

    ordered = sorted(set(points))
    return half(ordered) + half(ordered[::-1])
