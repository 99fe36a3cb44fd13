"""In-betweening: a few key poses become a smooth loop, with the tie and hair trailing behind."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, TypeVar, cast

from assets.man_over_board.swimmer.pose import Pose

Part = TypeVar("Part")

LAG_PER_LINK = 0.12
"""How far each link of the tie or hair runs behind the one before, as a share of the cycle."""


@dataclass(frozen=True)
class Cycle:
    """A loop through evenly spaced key poses."""

    keys: Sequence[Pose]
    frame_count: int
    tie_sway: float
    hair_sway: float

    def poses(self) -> list[Pose]:
        return [self._pose_at(frame / self.frame_count) for frame in range(self.frame_count)]

    def _pose_at(self, phase: float) -> Pose:
        key, share = divmod(phase * len(self.keys), 1)
        around = [self.keys[(int(key) + step) % len(self.keys)] for step in (-1, 0, 1, 2)]
        pose = blend(around, _catmull_rom(share))
        return replace(
            pose,
            tie=_rippled(pose.tie, phase, self.tie_sway),
            hair=_rippled(pose.hair, phase, self.hair_sway),
        )


def blend(parts: Sequence[Part], weights: Sequence[float]) -> Part:
    """A weighted sum of poses, joint by joint. What is not a number comes from the heaviest."""
    heaviest: Any = parts[weights.index(max(weights))]
    alike = cast("Sequence[Any]", parts)
    blended = heaviest
    if isinstance(heaviest, int | float):
        blended = sum(part * weight for part, weight in zip(alike, weights, strict=True))
    elif isinstance(heaviest, tuple):
        blended = tuple(blend(column, weights) for column in zip(*alike, strict=True))
    elif is_dataclass(heaviest) and not isinstance(heaviest, type):
        columns = {f.name: [getattr(part, f.name) for part in parts] for f in fields(heaviest)}
        blended = replace(heaviest, **{name: blend(c, weights) for name, c in columns.items()})
    return cast("Part", blended)


def _catmull_rom(share: float) -> list[float]:
    """Weights for four keys, `share` of the way from the second to the third."""
    return [
        (-(share**3) + 2 * share**2 - share) / 2,
        (3 * share**3 - 5 * share**2 + 2) / 2,
        (-3 * share**3 + 4 * share**2 + share) / 2,
        (share**3 - share**2) / 2,
    ]


def _rippled(links: tuple[float, ...], phase: float, sway: float) -> tuple[float, ...]:
    """Adds a wave that travels from the root and grows to `sway` degrees at the tip."""
    return tuple(
        angle + sway * link / len(links) * math.sin(math.tau * (phase - link * LAG_PER_LINK))
        for link, angle in enumerate(links, start=1)
    )
