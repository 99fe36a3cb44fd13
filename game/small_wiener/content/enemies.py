"""What a kind of enemy is made of. The kinds are in `bestiary`, `bosses` and `dummies`."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto

from game.small_wiener.content.enemy_moves import CATCH, EnemyMove


class Guard(StrEnum):
    """What an enemy holds up. Each is also the name of a stance in its pictures."""

    NONE = "open"
    ORDINARY = "guard"
    """Gatlings go on against it."""
    SHIELD = auto()
    """It knocks Art back into blockstun."""
    DUELLIST = "duel"
    """It commits to `CATCH` on seeing a startup that would reach it."""
    SHELL = auto()
    """It turns a blow from any side, until a launcher flips it."""


@dataclass(frozen=True)
class EnemyKind:
    """Sizes are in pixels, and speeds in pixels a tick."""

    name: str
    label: str
    habit: str
    rig: str = "dummy"
    width: int = 44
    height: int = 96
    hp: int = 0
    """With none, it cannot be killed."""
    exp: int = 0
    voice_semitones: float = 0
    """How far its sounds are shifted, so that the ear can tell who is winding up."""

    walk_speed: float = 1.5
    flies: bool = False
    turn_ticks: int = 14
    """How long Art must be behind it before it turns."""
    guard: Guard = Guard.NONE
    slips_grabs: bool = False
    answer: EnemyMove | None = None
    """What it does after so many blocks, or after a catch."""
    blocks_to_answer: int = 1
    rebuff: EnemyMove | None = None
    """What it does, before it turns, to someone close behind."""
    pattern: tuple[EnemyMove, ...] = ()
    """What it does unprovoked, in turn."""
    rest_ticks: int = 50

    is_boss: bool = False
    """It does not flinch and cannot be lifted. Only the right answer to a move makes it reel."""
    becomes: "EnemyKind | None" = None
    """A boss's next phase."""
    becomes_at_hp: int = 0
    prize: str = ""

    @property
    def phases(self) -> tuple["EnemyKind", ...]:
        return (self, *(self.becomes.phases if self.becomes else ()))

    @property
    def moves(self) -> tuple[EnemyMove, ...]:
        """One for each set of pictures, from this phase on."""
        return tuple({move.name: move for kind in self.phases for move in kind._known()}.values())

    def _known(self) -> Iterator[EnemyMove]:
        if self.guard is Guard.DUELLIST:
            yield CATCH
        for first in (*self.pattern, self.answer, self.rebuff):
            move = first
            while move:
                yield move
                move = move.then
