"""Finds every joint of a pose."""

import math
from typing import NamedTuple

from assets.bakery.curves import Point, between, chain, heading, toward
from assets.small_wiener.ink import Joint
from assets.small_wiener.knight.pose import Foot, Hold, Pose

MIDDLE = (0, -48)
ANKLE_HEIGHT = 7
PAWS_APART = 13
TAIL_CURVE = (-34, -22, -4, 30, 78, 98, 56)
TAIL_RADIUS = 5


class Build(NamedTuple):
    """A knight's proportions. The poses are written for the defaults."""

    girth: float = 1
    trunk: float = 1
    """Multiples of the torso's width and height, which place the limbs on it."""
    neck: float = 12
    arm_bone: float = 14.5
    leg_bone: float = 11.5
    tail_link: float = 8.6


USUAL_BUILD = Build()


class Limb(NamedTuple):
    """An arm or a leg. It stretches to an end that is out of reach."""

    root: Point
    bend: Point
    end: Point


class Skeleton(NamedTuple):
    """The torso's origin is at the hips, and the weapon's is where it is usually held."""

    torso: Joint
    head: Joint
    near_arm: Limb
    far_arm: Limb
    near_leg: Limb
    far_leg: Limb
    near_foot: Joint
    far_foot: Joint
    weapon: Joint
    shield: Joint
    tail: list[Point]


def on(joint: Joint, point: Point) -> Point:
    """Where a point of the part that `joint` holds ends up."""
    across, down = joint.scale if isinstance(joint.scale, tuple) else (joint.scale, joint.scale)
    return toward(toward(joint.at, joint.turn, point[0] * across), joint.turn + 90, point[1] * down)


def solve(pose: Pose, build: Build = USUAL_BUILD) -> Skeleton:
    def spun(x: float, y: float, turn: float) -> Joint:
        at = on(Joint(MIDDLE, pose.spin), (x - MIDDLE[0], y - MIDDLE[1]))
        return Joint(at, turn + pose.spin)

    def on_torso(point: Point) -> Point:
        return on(torso, (point[0] * build.girth, point[1] * build.trunk))

    def leg(hip: Point, foot: Foot) -> Limb:
        ankle = on(spun(*foot), (0, -ANKLE_HEIGHT))
        is_splayed = foot.x < body.x + hip[0] and foot.tilt == 0
        return _limb(
            on_torso(hip), ankle, build.leg_bone, pose.spin + (-135 if is_splayed else -25)
        )

    def arm(shoulder: Point, paw: Point, elbow_toward: float) -> Limb:
        return _limb(on_torso(shoulder), paw, build.arm_bone, torso.turn + elbow_toward)

    body, grip = pose.body, pose.grip
    torso = spun(body.x, body.y, body.lean)._replace(scale=(1 / body.stretch, body.stretch))
    fist, shield = spun(grip.x, grip.y, grip.aim), spun(*pose.paw)
    far_paw = on(fist, (PAWS_APART, 0)) if pose.hold is Hold.HAFT else shield.at
    tail_angles = [
        180 + pose.spin + pose.trail.tail + pose.trail.curl * bend for bend in TAIL_CURVE
    ]
    tail = chain(on_torso((-11, 0)), tail_angles, build.tail_link)
    return Skeleton(
        torso=torso,
        head=Joint(
            toward(on_torso((2, -41)), pose.spin + body.nod - 85, build.neck), pose.spin + body.nod
        ),
        near_arm=arm(between((-14, -33), (1, -27), body.twist), fist.at, 125),
        far_arm=arm(between((12, -33), (-11, -34), body.twist), far_paw, 70 + 60 * body.twist),
        near_leg=leg((-8, 1), pose.near_foot),
        far_leg=leg((7, 1), pose.far_foot),
        near_foot=spun(*pose.near_foot),
        far_foot=spun(*pose.far_foot),
        weapon=Joint(on(fist, (grip.slide, 0)), fist.turn),
        shield=shield,
        tail=tail if pose.is_airborne else [(x, min(y, -TAIL_RADIUS)) for x, y in tail],
    )


def _limb(root: Point, end: Point, bone: float, bend_toward: float) -> Limb:
    """Two equal bones can bend either way: this takes the way nearer to `bend_toward`."""
    bulge = math.sqrt(max(0, bone**2 - (math.dist(root, end) / 2) ** 2))
    sideways = heading(root, end) + 90
    side = math.copysign(1, math.cos(math.radians(sideways - bend_toward)))
    return Limb(root, toward(between(root, end, 0.5), sideways, side * bulge), end)
