"""How a head that does not turn idles, and how it fires."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from assets.bakery.svg import placed
from assets.tower_defender.enamel import Enamel

IDLE_FRAMES, FIRING_FRAMES = 8, 6
KICKS = (-1, 1, 0.65, -0.4, 0.15, 0)


class Pose(NamedTuple):
    """One frame. Every head is at rest in `Pose(0)`."""

    phase: float
    """From 0 to 1, round its loop."""
    kick: float = 0
    """From -1, crouched, to 1, sprung."""
    zeal: float = 0
    """From 0 to 1: how hard a head that never stops is working."""

    @property
    def flash(self) -> float:
        return max(0, self.kick)

    def wave(self, lead: float = 0) -> float:
        return math.sin((self.phase + lead) * math.tau)

    def cycle(self, lead: float) -> float:
        return (self.phase + lead) % 1


def _phase(firing_frame: int) -> float:
    return (firing_frame + 1) / FIRING_FRAMES % 1


IDLE = tuple(Pose(frame / IDLE_FRAMES) for frame in range(IDLE_FRAMES))
JOLT = tuple(Pose(_phase(frame), kick) for frame, kick in enumerate(KICKS))
BUSTLE = tuple(
    Pose(_phase(frame), zeal=math.sin(_phase(frame) * math.pi)) for frame in range(FIRING_FRAMES)
)

Draw = Callable[[Pose, Enamel], str]


class Head(NamedTuple):
    """A drawing, and the poses that it fires with."""

    draw: Draw
    firing: Sequence[Pose] = JOLT
    springiness: float = 0.15
    """How far a full kick stretches the whole of it."""

    def posed(self, pose: Pose, paint: Enamel) -> str:
        stretch = 1 + self.springiness * pose.kick
        return placed(self.draw(pose, paint), scale=(stretch**-0.7, stretch))
