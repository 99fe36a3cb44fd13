"""From key poses to frames, with the follow-through that each frame owes to the one before."""

from collections.abc import Sequence
from typing import NamedTuple

from assets.small_wiener.hero.pose import Pose, mixed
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
    """Evenly spaced poses on a closed Catmull-Rom spline through the keys."""
    poses = []
    for frame in range(count):
        key, t = divmod(frame * len(keys) / count, 1)
        around = [keys[(int(key) + step) % len(keys)] for step in (-1, 0, 1, 2)]
        weights = (
            t * (t * (2 - t) - 1) / 2,
            (t * t * (3 * t - 5) + 2) / 2,
            t * (t * (4 - 3 * t) + 1) / 2,
            t * t * (t - 1) / 2,
        )
        poses.append(mixed(around, weights))
    return poses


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
