"""From a table of poses to an enemy's named sprites, for a rig with any type of pose."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.svg import group, placed
from assets.small_wiener.smears import smear
from game.small_wiener.content.enemies import EnemyKind
from game.small_wiener.content.enemy_moves import MUZZLE, EnemyMove
from game.small_wiener.content.frame_data import Phase

PoseT = TypeVar("PoseT")

Mark = Callable[[EnemyMove, int], str]
"""What a move leaves in the air, behind the actor, on one frame of its hitbox phase."""


def no_mark(_move: EnemyMove, _frame: int) -> str:
    return ""


def smear_like(model: EnemyMove) -> Mark:
    """The smear of a knight's move, such as `SWING`, fitted to another move's reach."""
    return lambda move, frame: smear(replace(model, reach=move.reach), frame % 2)


def muzzle_flash(move: EnemyMove, frame: int) -> str:
    ahead, up = move.muzzle
    flash = smear(replace(move, muzzle=MUZZLE), frame % 2)
    return placed(flash, at=(ahead - MUZZLE[0], MUZZLE[1] - up))


def thrifty(drawing: str) -> str:
    """Two samples a pixel leave one shade on each edge, which saves a third of the download."""
    first, second = (placed(drawing, at=(shift, shift)) for shift in (-0.25, 0.25))
    return group(first, group(second, opacity=0.5), shape_rendering="crispEdges")


@dataclass(frozen=True)
class Act(Generic[PoseT]):
    """The poses of each phase of a move. A phase with none has no sprite."""

    startup: Sequence[PoseT]
    hitbox: Sequence[PoseT]
    recovery: Sequence[PoseT]
    mark: Mark = no_mark


def cast(
    kind: EnemyKind,
    draw: Callable[[PoseT], str],
    bounds: Bounds,
    states: Mapping[str, Sequence[PoseT]],
    acts: Mapping[str, Act[PoseT]],
) -> list[Sprite]:
    """`states` are the sprites that belong to no move, and `acts` has one for each move."""

    def animations() -> Iterator[tuple[str, list[str]]]:
        for name, poses in states.items():
            yield name, [draw(pose) for pose in poses]
        for move in kind.moves:
            act = acts[move.name]
            marked = [act.mark(move, frame) + draw(pose) for frame, pose in enumerate(act.hitbox)]
            yield f"{move.name}-{Phase.STARTUP}", [draw(pose) for pose in act.startup]
            yield f"{move.name}-{Phase.HITBOX}", marked
            yield f"{move.name}-{Phase.RECOVERY}", [draw(pose) for pose in act.recovery]

    return [Sprite(f"{kind.rig}-{name}", frames, bounds) for name, frames in animations() if frames]
