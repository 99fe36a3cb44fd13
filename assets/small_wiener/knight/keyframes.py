"""Poses made from other poses."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from assets.small_wiener.knight.pose import Body, Foot, Grip, Paw, Pose, Trail
from game.kit.easing import mix

STANCE_FRAMES = 4


class Performance(NamedTuple):
    """The frames of each phase of a move."""

    startup: list[Pose]
    hitbox: list[Pose]
    recovery: list[Pose]


def blend(start: Pose, end: Pose, share: float) -> Pose:
    """A share outside 0 to 1 overshoots. What cannot be blended is taken from `end`."""

    def mixed(one: tuple[float, ...], other: tuple[float, ...]) -> Iterator[float]:
        return (mix(first, last, share) for first, last in zip(one, other, strict=True))

    spin, barrel = mixed((start.spin, start.barrel), (end.spin, end.barrel))
    return replace(
        end,
        body=Body(*mixed(start.body, end.body)),
        near_foot=_above_floor(Foot(*mixed(start.near_foot, end.near_foot))),
        far_foot=_above_floor(Foot(*mixed(start.far_foot, end.far_foot))),
        grip=Grip(*mixed(start.grip, end.grip)),
        paw=Paw(*mixed(start.paw, end.paw)),
        trail=Trail(*mixed(start.trail, end.trail)),
        spin=spin,
        barrel=barrel,
    )


def tween(start: Pose, end: Pose, *shares: float) -> list[Pose]:
    return [blend(start, end, share) for share in shares]


def telegraph(rest: Pose, wound: Pose, release: Pose, frames: int) -> list[Pose]:
    """Snaps to `wound`, creeps past it, glints, and lets go on the last frame."""
    creep = [0.95 + 0.11 * step / (frames - 4) for step in range(frames - 3)]
    return [
        *tween(rest, wound, 0.6, *creep),
        replace(blend(rest, wound, 1.1), glints=True),
        release,
    ]


def breathing(pose: Pose, depth: float) -> list[Pose]:
    """A loop in which the hips sink, and the head, arms and tail follow a beat behind."""
    frames = []
    for frame in range(STANCE_FRAMES):
        phase = math.tau * frame / STANCE_FRAMES
        sink, late = depth * math.sin(phase), -depth * math.cos(phase)
        body, grip, paw, trail = pose.body, pose.grip, pose.paw, pose.trail
        frames.append(
            replace(
                pose,
                body=body._replace(y=body.y + sink, nod=body.nod + 1.5 * late),
                grip=grip._replace(y=grip.y + sink, aim=grip.aim + late),
                paw=paw._replace(y=paw.y + late * 0.7),
                trail=Trail(trail.tail + 3 * late, trail.curl + sink / 14, trail.plume - 5 * late),
            )
        )
    return frames


def _above_floor(foot: Foot) -> Foot:
    return foot._replace(y=min(0, foot.y))
