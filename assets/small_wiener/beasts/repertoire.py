"""Names a beast's frames as the game asks for them, and makes the ones that all beasts share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, TypeVar

from assets.bakery.curves import Point
from assets.bakery.recipes import Bounds, Sprite
from assets.small_wiener.beasts.marks import daze
from assets.small_wiener.beasts.puppet import BeastPose, spun
from game.small_wiener.content.enemies import EnemyKind
from game.small_wiener.content.enemy_moves import EnemyMove

BOUNDS = Bounds(-100, -124, 200, 160)
LAUNCHED_DEGREES = (-35, -65)
TUMBLE_DEGREES = (-110, -200, -290, -380)

Pose = TypeVar("Pose", bound=BeastPose)
Animations = Mapping[str, Sequence[str]]


class Performance(NamedTuple):
    """The drawings of each phase of a move."""

    startup: Sequence[str]
    hitbox: Sequence[str]
    recovery: Sequence[str]


@dataclass(frozen=True)
class Mishaps(Generic[Pose]):
    """How a beast takes a beating."""

    hurt: Sequence[Pose]
    broken: Sequence[Pose]
    stars_at: Point
    flailing: Pose
    down: Pose
    rise: Sequence[Pose]

    def animations(self, draw: Callable[[Pose], str], kind: EnemyKind) -> dict[str, list[str]]:
        def thrown(degrees: float) -> str:
            return draw(replace(self.flailing, whole=spun(degrees, kind.height / 2)))

        return {
            "hurt": [draw(pose) for pose in self.hurt],
            "broken": [
                draw(pose) + daze(self.stars_at, frame / len(self.broken))
                for frame, pose in enumerate(self.broken)
            ],
            "launched": [thrown(degrees) for degrees in LAUNCHED_DEGREES],
            "tumble": [thrown(degrees) for degrees in TUMBLE_DEGREES],
            "down": [draw(self.down)],
            "rise": [draw(pose) for pose in self.rise],
        }


def named(
    kind: EnemyKind,
    animations: Animations,
    performances: Mapping[str, Callable[[EnemyMove], Performance]],
) -> list[Sprite]:
    phases = {
        f"{move.name}-{phase}": frames
        for move in kind.moves
        for phase, frames in performances[move.name](move)._asdict().items()
    }
    return [
        Sprite(f"{kind.rig}-{name}", frames, BOUNDS)
        for name, frames in {**animations, **phases}.items()
    ]
