"""Art, the dachshund: one bending spine and a huge sword. He faces right, standing on (0, 0)."""

import math
from dataclasses import dataclass

from assets.bakery.curves import Point, between, chain, pair, ribbon, smooth, toward
from assets.bakery.shapes import disc
from assets.bakery.svg import ellipse, line, placed, shape
from assets.launcher.hall.castle.palette import BRASS, EAR, FUR, SCARF, STEEL
from assets.launcher.hall.finishes import Ramp, contoured, inked, solid, wire
from game.arcade.content.palette import INK
from game.small_wiener.content.palette import MOON, MOONBEAM, UMBER

SPINE_LINKS, SPINE_LINK_LENGTH = 5, 8.4

SKULL = (
    "M-8.5 3C-10.5-3-7.5-10-1-10.6C3.5-11 7.5-9.4 9.6-5.6C14-4 20-3.2 26-2.8"
    "C27.6-1 27 2.2 24.6 3.4C20 5.6 14 6.8 8 8C3 10.5-6 9.5-8.5 3Z"
)
BONE_GUARD = (
    "M4.6-7C1.5-9 3.5-12.5 6.6-10.6C9.7-12.5 11.7-9 8.6-7V7"
    "C11.7 9 9.7 12.5 6.6 10.6C3.5 12.5 1.5 9 4.6 7Z"
)


@dataclass(frozen=True)
class Pose:
    """Angles are degrees clockwise from the right."""

    hip: Point
    lean: float
    bend: float
    """How far the spine turns between hip and neck."""
    feet: tuple[Point, Point]
    hand: Point
    sword: float
    ear: float
    flutter: float
    """The phase of the scarf's wave, in radians."""
    snarls: bool = False


def running(phase: float) -> Pose:
    """`phase` is in radians; one turn is two strides."""

    def foot(offset: float) -> Point:
        return -9 + 13 * math.cos(phase + offset), min(0, 8 * math.sin(phase + offset)) - 1

    bounce = math.cos(2 * phase)
    return Pose(
        hip=(-10, -14 - 2 * bounce),
        lean=-56 + 6 * bounce,
        bend=-8 - 10 * bounce,
        feet=(foot(0), foot(math.pi)),
        hand=(-5, -31 - bounce),
        sword=-176 + 4 * math.sin(2 * phase),
        ear=185 + 24 * math.sin(2 * phase),
        flutter=-phase * 2,
    )


STRIKE = (
    Pose((-4, -11), -84, -16, ((-12, 0), (6, 0)), (-14, -40), -152, 140, 0),
    Pose((-4, -11), -90, -30, ((-14, 0), (7, 0)), (-22, -46), -128, 105, 1, snarls=True),
    Pose((-8, -13), -58, -30, ((-22, -1), (5, 0)), (18, -50), -52, 190, 2, snarls=True),
    Pose((-10, -13), -34, -48, ((-27, -2), (4, 0)), (27, -27), 14, 215, 3.5, snarls=True),
    Pose((-9, -12), -48, -36, ((-24, 0), (4, 0)), (22, -26), 20, 150, 5),
)
"""He gathers, winds up, swings, lands the blow and recovers."""


def dog(pose: Pose) -> str:
    angles = [pose.lean + pose.bend * (link + 0.5) / SPINE_LINKS for link in range(SPINE_LINKS)]
    spine = chain(pose.hip, angles, SPINE_LINK_LENGTH)
    neck, upright = spine[-1], angles[-1] + 90
    shoulder = between(spine[-3], spine[-2], 0.6)
    blade = placed(sword(), at=pose.hand, turn=pose.sword)
    trails_sword = pose.sword < -90
    tail = chain(pose.hip, (-185, -165, -145, -125), 5.5)
    collar = solid("M-8.6-4L7.6-3.6 10.6 1.6V6L7.4 10.6-2 5.6-9.8 2.8Z", SCARF, ink=0.7)
    return contoured(
        _scarf(toward(neck, 180, 5), pose.flutter),
        inked(ribbon(tail, (7, 6, 4.6, 3, 0)), FUR.base, 0.7),
        blade if trails_sword else "",
        _leg(pose.hip, pose.feet[1], FUR.shaded, FUR.base),
        _body(spine, angles),
        _leg(pose.hip, pose.feet[0], FUR.base, FUR.lit),
        placed(collar, at=neck, turn=upright),
        placed(head(pose.ear, snarls=pose.snarls), at=toward(neck, angles[-1], 8.5), scale=1.12),
        "" if trails_sword else blade,
        wire(f"M{pair(shoulder)}L{pair(pose.hand)}", FUR.base, 5.6, ink=0.7),
        inked(disc(pose.hand, 3.3), FUR.lit, 0.7),
        placed(solid("M-5.6 2.6C-6-6 6-6 5 1.4L0 3.6Z", STEEL, depth=2, ink=0.7), at=shoulder),
    )


def sword(length: float = 66, *, fuller: bool = True) -> str:
    """Held at (0, 0), pointing right. The fuller is the groove down the blade."""
    shoulder = length - 13
    lower_edge = f"L{length} 0 {shoulder} 7 15 6.2 13 4.6H7Z"
    blade = f"M7-4.6H13L15-6.2 {shoulder}-7{lower_edge}"
    groove = shape("M8-1.6L30-1.3 36 0 30 1.3 8 1.6Z", STEEL.shaded)
    return (
        wire("M-10 0H6", STEEL.shaded, 3.4, ink=0.7)
        + inked(disc((-11, 0), 2.4), BRASS.base, 0.7)
        + inked(blade, MOON, 0.8)
        + shape(f"M7 0{lower_edge}", MOONBEAM)
        + (groove if fuller else "")
        + solid(BONE_GUARD, BRASS, depth=1.8, ink=0.7)
    )


def head(ear_angle: float, *, snarls: bool = False) -> str:
    muzzle = shape("M1 12C-1 5 3 1.5 8 1.2C13 1 16-1 19-0.6L29 0V12Z", FUR.lit)
    nose = shape(
        "M22.6-3.4C25-4.4 28.4-4 28.8-2.2C29 0 27.4 1.6 25.8 1.4C23.8 0.8 22.4-1.4 22.6-3.4Z", INK
    )
    mouth = line("M23.5 2.8C18 3.8 13 3.2 9.6 3.6L7.4 5.4", INK, 1)
    teeth = inked("M7.5 6L9.5 2.6 19 3 18 5.2Z", MOON, 0.7) if snarls else ""
    eye = (
        inked("M0.4-5.8L8.4-3.2C7.6-0.8 5.6-0.2 3.8-0.4C1.6-0.8 0.4-3 0.4-5.8Z", MOON, 0.6)
        + ellipse((5.7, -2.7), (1.6, 2.1), INK)
        + shape("M-1.4-8L9.8-4 9.4-2.2-0.6-5.4Z", INK)
    )
    ear = solid("M-2-2.6C8-4 12-7 19-5.6C26-4 26 5 19 5.6C12 6 6 4-2 2.6Z", EAR, ink=0.7)
    return (
        solid(SKULL, FUR, muzzle, depth=2, ink=0.7)
        + nose
        + line("M24.4-2.8H26.8", MOONBEAM, 0.9)
        + mouth
        + teeth
        + eye
        + placed(ear, at=(-4.6, -6.4), turn=ear_angle)
    )


def _body(spine: list[Point], angles: list[float]) -> str:
    def along(offset: float) -> str:
        headings = [*angles, angles[-1]]
        points = [toward(at, angle + 90, offset) for at, angle in zip(spine, headings, strict=True)]
        return smooth(points, closed=False)

    belt = inked("M-8-2H8V2H-8Z", UMBER, 0.5) + inked("M2-2.6H6.4V2.6H2Z", BRASS.base, 0.5)
    return (
        wire(along(0), FUR.base, 16, ink=0.7)
        + line(along(-6), FUR.shaded, 4)
        + line(along(5.4), FUR.lit, 5.2)
        + placed(belt, at=spine[1], turn=angles[1] + 90)
    )


def _leg(hip: Point, foot: Point, colour: str, paw: str) -> str:
    ankle = (foot[0], foot[1] - 3)
    thigh = ribbon([hip, between(hip, ankle, 0.55), ankle], (11, 8, 5), round_start=True)
    toes = inked("M-3.2 2.4C-4-1-2-2.6 1-2C5-2 7.6 0 7.2 2.4Z", paw, 0.7)
    return inked(thigh, colour, 0.7) + placed(toes, at=ankle, turn=max(0, hip[0] - foot[0]) * 3)


def _scarf(knot: Point, flutter: float) -> str:
    def end(heading: float, link_length: float, lag: float, ramp: Ramp) -> str:
        angles = [heading + 26 * math.sin(flutter + lag + link * 1.2) for link in range(6)]
        return solid(
            ribbon(chain(knot, angles, link_length), (5, 6, 7, 6, 7, 8, 1)), ramp, depth=2, ink=0.7
        )

    far_side = Ramp(SCARF.base, SCARF.shaded, SCARF.shaded)
    return end(170, 5, 2, far_side) + end(192, 7, 0, SCARF)
