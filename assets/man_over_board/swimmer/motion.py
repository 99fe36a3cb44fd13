"""In-betweening: a few key poses become a smooth loop, with the tie and hair trailing behind."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from assets.bakery.motion import on_loop, phased
from assets.man_over_board.swimmer.pose import Pose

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
        return phased(self._pose_at, self.frame_count)

    def _pose_at(self, phase: float) -> Pose:
        pose = on_loop(self.keys, phase)
        return replace(
            pose,
            tie=_rippled(pose.tie, phase, self.tie_sway),
            hair=_rippled(pose.hair, phase, self.hair_sway),
        )


def _rippled(links: tuple[float, ...], phase: float, sway: float) -> tuple[float, ...]:
    """Adds a wave that travels from the root and grows to `sway` degrees at the tip."""
    return tuple(
        angle + sway * link / len(links) * math.sin(math.tau * (phase - link * LAG_PER_LINK))
        for link, angle in enumerate(links, start=1)
    )
