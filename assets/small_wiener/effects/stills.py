"""What stays on screen: shadows, the grappling chain, and the markers over an enemy's head."""

import math

from assets.bakery.curves import Point, pair
from assets.bakery.shapes import star
from assets.bakery.svg import circle, ellipse, line, placed, shape
from assets.small_wiener.effects.marks import ORIGIN
from assets.small_wiener.ink import Figure, Joint, Tones
from game.small_wiener.content.palette import (
    AMBER,
    BRASS,
    FLAME,
    INK,
    IRON,
    KELP,
    MOON,
    MOSS,
    PATINA,
    STEEL,
)

SHADOW_WIDTHS = (52, 43, 33, 24)
DIZZY_STARS = 3
HOOK_TURNS = range(0, 360, 15)


def shadow(width: float) -> str:
    return "".join(
        ellipse(ORIGIN, (width / 2 * share, (1.6 + width / 18) * share), INK, opacity=0.2)
        for share in (1, 0.9, 0.78, 0.6)
    )


def chain_link() -> str:
    return (
        circle(ORIGIN, 4, INK)
        + circle(ORIGIN, 3, MOSS)
        + circle((0, -0.5), 2.5, PATINA)
        + circle(ORIGIN, 1.2, KELP)
    )


def hook(turn: float) -> str:
    """A grapnel, pointing right before it is turned."""
    claw, steel = Figure(contour_width=2.4), Tones(STEEL, IRON, MOON)
    for side in (1, -1):
        fluke = "M8 0C8-7 2-11-6-10C-1-8 3-5 3 0Z"
        claw.part(fluke, steel, Joint(turn=turn, scale=(1, side)), shadow_depth=1, edge_width=0)
    shank = "M-7-1.7H7L12 0 7 1.7H-7Z"
    claw.part(shank, steel, Joint(turn=turn), shadow_depth=1, edge_width=0)
    eye = circle((-7, 0), 2.6, PATINA, stroke=INK, stroke_width=1)
    claw.detail(Joint(turn=turn).holding(eye))
    return claw.drawing()


def lock_on(cycle: float) -> str:
    beat = math.cos(math.tau * cycle)
    marker = Figure(contour_width=3)
    for way in (1, -1):
        joint = Joint((way * (1.3 * beat - 0.7), 0), scale=(way, 1))
        marker.part("M-9-11L-18.5 0-9 11-13 0Z", Tones(AMBER, rim=FLAME), joint)
    marker.part(
        "M0 8L-7-4 0-1.5 7-4Z", Tones(FLAME, AMBER), Joint((0, 1.6 * beat)), shadow_depth=1.6
    )
    return marker.drawing()


def dizzy(cycle: float) -> str:
    """A loop moves each star to the place of the next."""
    angles = [math.tau * (index + cycle) / DIZZY_STARS for index in range(DIZZY_STARS)]
    stars = ""
    for angle in sorted(angles, key=math.sin):
        nearness = math.sin(angle)
        trail = "M" + " ".join(pair(_orbit(angle - 0.2 * step)) for step in range(7))
        body = shape(
            star(ORIGIN, 6, 3),
            AMBER if nearness > -0.5 else BRASS,
            stroke=INK,
            stroke_width=2.2,
            paint_order="stroke",
        )
        core = shape(star(ORIGIN, 3.2, 1.6), FLAME)
        stars += line(trail, FLAME, 1.2, opacity=0.7)
        stars += placed(
            body,
            core,
            at=_orbit(angle),
            turn=math.degrees(angle) * 0.6,
            scale=0.95 + 0.22 * nearness,
        )
    return stars


def _orbit(angle: float) -> Point:
    return 20 * math.cos(angle), 6 * math.sin(angle)
