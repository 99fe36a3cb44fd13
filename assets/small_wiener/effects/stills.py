"""What stays on screen: shadows, the grappling chain, and the lock-on marker."""

import math

from assets.bakery.curves import ORIGIN
from assets.bakery.svg import circle, ellipse
from assets.small_wiener.ink import Figure, Joint, Tones
from game.small_wiener.content.palette import (
    AMBER,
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
