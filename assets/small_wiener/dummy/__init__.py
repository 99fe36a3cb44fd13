"""The training dummy and its shots: a knight's poses, in the dummy's costume."""

from collections.abc import Iterator

from assets.bakery.recipes import Bounds, Recipe, Sprite
from assets.small_wiener import smears
from assets.small_wiener.cast import thrifty
from assets.small_wiener.dummy import shots
from assets.small_wiener.dummy.costume.outfit import dressed
from assets.small_wiener.knight import answers, gunnery, strikes
from assets.small_wiener.knight.pose import Pose
from assets.small_wiener.knight.reactions import REACTIONS
from assets.small_wiener.knight.stances import STANCES
from game.small_wiener.content.dummies import DUMMY_MOVES
from game.small_wiener.content.enemy_moves import EnemyMove, ShotKind
from game.small_wiener.content.frame_data import Phase

BOUNDS = Bounds(-136, -200, 280, 240)
PERFORMANCES = {
    "swing": strikes.swing,
    "thrust": strikes.thrust,
    "smash": strikes.smash,
    "shove": answers.shove,
    "bash": answers.bash,
    "catch": answers.catch,
    "fire-dart": gunnery.fire_dart,
    "fire-ball": gunnery.fire_ball,
}


def recipes() -> list[Recipe]:
    return [
        *(_sprite(name, _frames(poses)) for name, poses in (STANCES | REACTIONS).items()),
        *(sprite for move in DUMMY_MOVES for sprite in _phases(move)),
        *shots.recipes(),
    ]


def _phases(move: EnemyMove) -> Iterator[Sprite]:
    startup, hitbox, recovery = (_frames(poses, move.shot) for poses in PERFORMANCES[move.name]())
    smeared = [smears.smear(move, frame) + drawing for frame, drawing in enumerate(hitbox)]
    phases = {Phase.STARTUP: startup, Phase.HITBOX: smeared, Phase.RECOVERY: recovery}
    return (_sprite(f"{move.name}-{phase}", frames) for phase, frames in phases.items() if frames)


def _frames(poses: list[Pose], shot: ShotKind | None = None) -> list[str]:
    """The key makes half a turn in each sprite, which looks whole, so that loops join up."""
    return [dressed(pose, 180 * frame / len(poses), shot) for frame, pose in enumerate(poses)]


def _sprite(name: str, frames: list[str]) -> Sprite:
    return Sprite(f"dummy-{name}", [thrifty(frame) for frame in frames], BOUNDS)
