"""From key poses to frames, with the follow-through that each frame owes to the one before."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from assets.bakery.motion import on_loop, phased
from assets.small_wiener.hero.pose import Pose
from assets.small_wiener.hero.rig.profile import profile
from assets.small_wiener.hero.rig.trailing import Flow

RIPPLES_PER_FRAME = 0.23


class Swing(NamedTuple):
    """An attack's poses, phase by phase."""

    startup: Sequence[Pose]
    hitbox: Sequence[Pose]
    recovery: Sequence[Pose]


def eased(start: Pose, end: Pose, *shares: float) -> list[Pose]:
    """The shares are an animator's timing chart: one frame each, that far along the way."""
    return [start.toward(end, share) for share in shares]


def cycle(keys: Sequence[Pose], count: int) -> list[Pose]:
    """Evenly spaced poses on a smooth loop through the keys."""
    return phased(partial(on_loop, keys), count)


def looping(poses: Sequence[Pose], ripples: int = 1) -> list[str]:
    """`ripples` is how many waves run down the scarf in one loop."""
    return _frames(poses, poses[-1], ripples / len(poses))


def once(poses: Sequence[Pose]) -> list[str]:
    return _frames(poses, poses[0], RIPPLES_PER_FRAME)


def _frames(poses: Sequence[Pose], lead_in: Pose, ripples_per_frame: float) -> list[str]:
    return [
        profile(pose, Flow.between(previous, pose, frame * ripples_per_frame))
        for frame, (previous, pose) in enumerate(zip([lead_in, *poses], poses, strict=False))
    ]
