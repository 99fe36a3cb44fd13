"""Four very short legs, of which he uses two as arms."""

import math
from collections.abc import Sequence

from assets.bakery.curves import Point, between, edges, heading, pair, smooth, toward
from assets.bakery.shapes import oval
from assets.bakery.svg import line
from assets.small_wiener.hero.pose import Foot
from assets.small_wiener.ink import Figure, Joint, Tones
from game.small_wiener.content.palette import FUR, LIVER, RUSSET, TAN, UMBER

NEAR_FUR = Tones(FUR, RUSSET)
FAR_FUR = Tones(RUSSET, LIVER)

LEG_BONE = 6
ARM_BONE = 8.2
FOOT = "M-3.2 2.4C-4-1-2-2.6 1-2C5-2 7.6 0 7.2 2.4Z"
TOES = line("M3 .6L3.2 3M5.2 .6L5.4 3", LIVER, 0.6)


def sausage(spine: Sequence[Point], widths: Sequence[float]) -> str:
    """A strip that is round at both ends."""
    one_side, other_side = edges(spine, widths)
    end = toward(spine[-1], heading(spine[-2], spine[-1]), widths[-1] / 2)
    start = toward(spine[0], heading(spine[1], spine[0]), widths[0] / 2)
    return smooth([*one_side, end, *reversed(other_side), start])


def leg(figure: Figure, hip: Point, foot: Foot, *, is_near: bool) -> None:
    x, y, tilt = foot
    ankle = (x, y - 3)
    outline = sausage([hip, _hinge(hip, ankle, LEG_BONE, -1), ankle], (10.4, 8, 5.4))
    figure.part(outline, NEAR_FUR if is_near else FAR_FUR, shadow_depth=2)
    figure.part(FOOT, Tones(TAN if is_near else FUR), Joint(ankle, tilt), markings=TOES)


def arm(figure: Figure, shoulder: Point, wrist: Point, tones: Tones, elbow_way: int = 1) -> None:
    # A short reach shortens the bones too, or on all fours his elbows would drag.
    bone = min(ARM_BONE, math.dist(shoulder, wrist) * 0.58)
    elbow = _hinge(shoulder, wrist, bone, elbow_way)
    cuff = f"M{pair(between(elbow, wrist, 0.35))}L{pair(wrist)}"
    bracer = line(cuff, UMBER, 8, stroke_linecap="butt")
    outline = sausage([shoulder, elbow, wrist], (7.8, 6.2, 5.4))
    figure.part(outline, tones, markings=bracer, shadow_depth=1.6)


def paw(figure: Figure, wrist: Point, *, is_near: bool) -> None:
    tones = Tones(TAN, FUR) if is_near else NEAR_FUR
    figure.part(oval(wrist, (3.4, 3.1)), tones, shadow_depth=1)


def _hinge(root: Point, end: Point, bone: float, way: int) -> Point:
    """The knee or elbow between two equal bones, which stretch if they must."""
    half = math.dist(root, end) / 2
    bow = math.sqrt(max(0, bone**2 - half**2))
    return toward(between(root, end, 0.5), heading(root, end) + 90 * way, bow)
