"""A soldier's animations, from a few key poses.

Loops move the body by whole pixels and never turn it, so that their frames compress together.
"""

from dataclasses import replace
from typing import NamedTuple

from assets.bakery.curves import toward
from assets.small_wiener.cast import Act
from assets.small_wiener.knight.keyframes import Performance, blend
from assets.small_wiener.knight.pose import Foot, Grip, Hold, Pose, Trail
from assets.small_wiener.knight.reactions import REACTIONS
from assets.small_wiener.knight.skeleton import USUAL_BUILD, Build
from assets.small_wiener.smears import smear

WALK_FRAMES = 6
DRAGGING = 165
"""The aim of a weapon that trails on the floor behind."""
HIP_HEIGHT = 28
HALF_WIDTH = 14
"""Of the usual build. A stouter one lies higher off the floor."""


class Keys(NamedTuple):
    """The poses that make a move."""

    wound: Pose
    blow: Pose
    spent: Pose


def fitted(pose: Pose, build: Build) -> Pose:
    """Moves a pose's hips and paws to suit longer or shorter limbs."""
    body = pose.body
    standing = min(1, (body.y / HIP_HEIGHT) ** 2)
    y = body.y - 2 * (build.leg_bone - USUAL_BUILD.leg_bone) * standing
    y -= HALF_WIDTH * max(0, build.girth - 1) * (1 - standing)
    span = build.arm_bone / USUAL_BUILD.arm_bone

    def moved(paw_x: float, paw_y: float) -> dict[str, float]:
        return {"x": body.x + (paw_x - body.x) * span, "y": y + (paw_y - body.y) * build.trunk}

    return replace(
        pose,
        body=body._replace(y=y),
        grip=pose.grip._replace(**moved(*pose.grip[:2])),
        paw=pose.paw._replace(**moved(*pose.paw[:2])),
    )


def keys_of(performance: Performance, build: Build) -> Keys:
    poses = performance.startup[1], performance.hitbox[0], performance.recovery[0]
    return Keys(*(fitted(pose, build) for pose in poses))


def act(stance: Pose, keys: Keys) -> Act[Pose]:
    """It snaps to the wound pose, strains past it, and glints just before the blow."""
    wound, blow, spent = keys
    straining = blend(blend(wound, blow, 0.5), wound, 1.14)
    startup = [wound, straining, replace(straining, glints=True)]
    wake = replace(blow, trail=blow.trail._replace(tail=blow.trail.tail + 12))
    return Act(startup, [blow, wake], [spent, spent, blend(stance, spent, 0.5)], smear)


def idling(stance: Pose) -> list[Pose]:
    beats = ((0, 0, 0), (1, 0, 1), (2, 1, 0), (1, 1, -1))
    return [_bobbed(stance, sink, late, sway) for sink, late, sway in beats]


def walking(stance: Pose, stride: float, step_height: float) -> list[Pose]:
    def foot(offset: float, degrees: float) -> Foot:
        ahead, down = toward((0, 0), degrees, 1)
        lift = max(0, round(-down, 3))
        return Foot(
            stance.body.x + offset + stride * ahead, -step_height * lift, -25 * lift * ahead
        )

    frames = []
    for frame in range(WALK_FRAMES):
        degrees = 360 * frame / WALK_FRAMES
        sink, late = ((1, 0), (-1, 1), (-2, -1))[frame % 3]
        pose = _bobbed(stance, sink, late, sink / 2)
        frames.append(replace(pose, near_foot=foot(-5, degrees), far_foot=foot(5, degrees + 180)))
    return frames


def reactions(stance: Pose, build: Build) -> dict[str, list[Pose]]:
    def borrowed(name: str, *frames: int) -> list[Pose]:
        return [fitted(REACTIONS[name][frame], build) for frame in frames]

    (struck,) = borrowed("open-hurt", 0)
    x, y, aim, slide = stance.grip
    struck = replace(struck, grip=Grip(x - 8, y - 4, aim - 26 if aim < 0 else aim + 10, slide))
    if stance.hold is not Hold.NOTHING:
        struck = replace(struck, hold=stance.hold, paw=stance.paw._replace(tilt=16))
    reeling = borrowed("broken", 0, 2, 3)
    return {
        "hurt": [struck, blend(stance, struck, 0.5)],
        "broken": [replace(pose, grip=pose.grip._replace(aim=DRAGGING)) for pose in reeling],
        "launched": borrowed("launched", 1),
        "tumble": borrowed("tumble", 0, 1, 2),
        "down": borrowed("down", 2),
        "rise": borrowed("rise", 0, 2),
    }


def _bobbed(pose: Pose, sink: int, late_sink: int, sway: float) -> Pose:
    body, grip, paw, trail = pose.body, pose.grip, pose.paw, pose.trail
    return replace(
        pose,
        body=body._replace(y=body.y + sink),
        grip=grip._replace(y=grip.y + late_sink),
        paw=paw._replace(y=paw.y + late_sink),
        trail=Trail(trail.tail, trail.curl + sway / 7, trail.plume + 5 * sway),
    )
