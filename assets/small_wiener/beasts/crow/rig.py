"""A pied crow. Its black shows against the dawn, and its white bib and wing bars at night."""

from dataclasses import dataclass
from typing import NamedTuple

from assets.bakery.curves import Point, polygon, toward
from assets.bakery.svg import circle, line, shape
from assets.small_wiener.beasts.faces import eye
from assets.small_wiener.beasts.materials import LIVERY, PELT, POLISHED, TRIM
from assets.small_wiener.beasts.puppet import BeastPose, Puppet, mounted
from assets.small_wiener.ink import Joint, Tones
from assets.small_wiener.knight.skeleton import on
from game.small_wiener.content.palette import HAZE, INK, MOONBEAM, STEEL

PLUMAGE = Tones("#2C2E54", "#1B1B38", MOONBEAM)
NEAR_QUILLS = Tones("#30335E", rim=MOONBEAM)
FAR_QUILLS = Tones("#222346", rim=HAZE)

BEAK_TIP = (25, 3)
BODY_AT_REST = Joint((-3, -22), -14)
HEAD_AT_REST = Joint((14, -31), 10)

BODY = "M16 -6C10 -15 -6 -13 -20 0C-14 7 -8 13 2 13C12 13 19 4 16 -6Z"
BIB = "M20 -14H2L4 -6L-2 -3L3 0L-4 5L2 7L-3 14H20Z"
HEAD = "M8 -6C3 -11 -6 -10 -9 -5L-15 -4L-10 0L-14 5L-7 5L-7 11L-2 8L2 12L4 8L9 5Z"
UPPER_BEAK = "M6 -5.5C14 -7 22 -3 25 3L6 2Z"
LOWER_BEAK = "M0 -1L18 1.5Q9 6.5 0 5Z"
CAP = "M-8 0L-10 -8L7 -9.5L7 -2.5L14 0Z"
TAIL = "M3 -3L-19 -6L-16 -2.4L-24 0L-16 2.4L-18 6L3 4Z"
CLAW = "M-1.3 -2H1.3L1.3 5L6 7L5.5 10L2.5 8L1 11.5L-1 8L-5 9L-1.3 5Z"
QUILLS = ((0, 1), (-19, 0.98), (-38, 0.88), (-58, 0.74), (-80, 0.6))
"""Each one's angle from the leading edge, and its share of the wing's length."""


class Wing(NamedTuple):
    """A negative spread fans the quills the other way, as on a downstroke."""

    lead: float
    length: float
    spread: float


RAISED = Wing(-104, 52, 0.62)


@dataclass(frozen=True)
class Pose(BeastPose):
    """Angles are the body's, so a wing's `lead` turns with it."""

    body: Joint = BODY_AT_REST
    head: Joint = HEAD_AT_REST
    wing: Wing = RAISED
    far_wing: Wing | None = None
    """Unless it is given, it is the near one, well ahead."""
    beak: float = 0
    legs: float = 55
    tail: float = 0


def draw(pose: Pose) -> str:
    crow, body, wing = Puppet(pose.whole), pose.body, pose.wing
    far_wing = pose.far_wing or Wing(
        wing.lead + 62 * wing.spread, wing.length * 0.92, wing.spread * 0.7
    )
    _add_wing(crow, mounted(body, (4, -7)), far_wing, FAR_QUILLS)
    parting = line("M0 -1L-16 -3M0 1L-16 3", INK, 1)
    crow.part(TAIL, NEAR_QUILLS, mounted(body, (-15, 1), pose.tail), parting)
    for hip in ((5, 12), (-3, 12)):
        crow.part(CLAW, Tones(STEEL), mounted(body, hip, pose.legs))
    crow.part(BODY, Tones(PLUMAGE.base, rim=MOONBEAM), body, shape(BIB, PELT.base))
    crow.limb([on(body, (9, -3)), pose.head.at], (14, 12), PELT)
    _add_wing(crow, mounted(body, (-2, -4)), wing, NEAR_QUILLS)
    _add_head(crow, pose)
    return crow.drawing()


def _add_wing(crow: Puppet, shoulder: Joint, wing: Wing, tones: Tones) -> None:
    def at(angle: float, share: float) -> Point:
        return toward((0, 0), wing.lead + angle * wing.spread, wing.length * share)

    def fan(size: float) -> str:
        edge = [
            point
            for angle, share in QUILLS
            for point in (at(angle, share * size), at(angle - 13, share * size * 0.7))
        ]
        return polygon([at(140, 0.12), at(30, 0.45), *edge, at(-170, 0.16)])

    partings = "".join(
        polygon([(0, 0), at(angle - 13, share * 0.7)]) for angle, share in QUILLS[:-1]
    )
    bar = shape(fan(0.72), PELT.rim if tones is NEAR_QUILLS else PELT.shadow)
    coverts = shape(fan(0.5), PLUMAGE.shadow)
    crow.part(fan(1), tones, shoulder, bar + line(partings, INK, 1) + coverts)


def _add_head(crow: Puppet, pose: Pose) -> None:
    head = pose.head
    gape = 36 if pose.mood.gapes else pose.beak
    crow.part(HEAD, PLUMAGE, head, depth=2)
    crow.part(LOWER_BEAK, Tones(STEEL), mounted(head, (6, 2), gape))
    crow.part(UPPER_BEAK, POLISHED, head, circle((10.5, -2.4), 0.9, INK), depth=1.5)
    crow.detail(head, eye((1.5, -1), pose.mood, 1.05))
    cap = mounted(head, (-2, -9), -32) if pose.mood.gapes else mounted(head, (-1, -7), -6)
    crow.part(CAP, Tones(LIVERY.base, rim=LIVERY.rim), cap, line("M-9 -1.6L7 -2.6", TRIM, 2))
