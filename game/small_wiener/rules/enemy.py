"""What the rules know of one enemy, and of one shot."""

from dataclasses import dataclass
from enum import Enum, auto

from game.small_wiener.content import combat
from game.small_wiener.content.attacks import LAUNCHER, Attack
from game.small_wiener.content.enemies import EnemyKind, Guard
from game.small_wiener.content.enemy_moves import CATCH, SWING, EnemyMove, ShotKind
from game.small_wiener.content.frame_data import Phase
from game.small_wiener.content.room import Spot
from game.small_wiener.rules.body import Body, Box


class Condition(Enum):
    """What has hold of an enemy."""

    READY = auto()
    MOVING = auto()
    """It is doing its `move`."""
    HURT = auto()
    REELING = auto()
    AIRBORNE = auto()
    DOWN = auto()
    RISING = auto()
    WAITING = auto()
    """A boss, until Art is shut in with it."""
    RAGING = auto()
    DEFEATED = auto()


_UNTOUCHABLE = frozenset(
    {Condition.DOWN, Condition.RISING, Condition.WAITING, Condition.RAGING, Condition.DEFEATED}
)


@dataclass(slots=True, eq=False)
class Enemy:
    """One of some kind."""

    kind: EnemyKind
    body: Body
    post: Spot
    hp: int
    condition: Condition = Condition.READY
    age_ticks: int = 0
    length_ticks: int = 0
    move: EnemyMove = SWING
    """The one under way, or else the last."""
    is_spent: bool = False
    """Its move has met something, or has been tricked, and can do no more."""
    moves_made: int = 0
    blocks: int = 0
    ticks_since_block: int = 0
    ticks_outflanked: int = 0
    combo_hits: int = 0
    combo_damage: int = 0

    @classmethod
    def posted(cls, kind: EnemyKind, post: Spot, facing: int = -1) -> "Enemy":
        body = Body(*post, kind.width, kind.height, facing, is_grounded=not kind.flies)
        condition = Condition.WAITING if kind.is_boss else Condition.READY
        return cls(kind, body, post, kind.hp, condition)

    @property
    def is_flying(self) -> bool:
        return self.kind.flies and self.condition in {Condition.READY, Condition.MOVING}

    @property
    def is_leaping(self) -> bool:
        return bool(self.move.leap) and self.phase is Phase.HITBOX and not self.body.is_grounded

    @property
    def is_in_the_fight(self) -> bool:
        return self.condition not in {Condition.WAITING, Condition.DEFEATED}

    @property
    def is_alive(self) -> bool:
        return self.condition is not Condition.DEFEATED

    @property
    def phase(self) -> Phase | None:
        is_moving = self.condition is Condition.MOVING
        return self.move.timing.phase_at(self.age_ticks) if is_moving else None

    @property
    def hitbox(self) -> Box | None:
        is_out = self.phase is Phase.HITBOX and not (self.is_leaping and self.body.vy < 0)
        return self.body.reaching(self.move.reach) if is_out and self.move.reach else None

    @property
    def can_be_hit(self) -> bool:
        return self.condition not in _UNTOUCHABLE and self.combo_hits < combat.COMBO_LIMIT

    @property
    def has_just_answered(self) -> bool:
        """Whether its latest move was Art's doing, and not its own choice."""
        return self.move is CATCH or self.move is self.kind.answer

    @property
    def is_open(self) -> bool:
        """Whether a blow would land in full, whatever its guard."""
        is_fooled = self.move.catches and self.is_spent and self.phase is not None
        return self.condition is Condition.REELING or self.phase is Phase.RECOVERY or is_fooled

    def guard_against(self, x: float) -> Guard:
        """What meets a blow that comes from there."""
        if self.kind.guard is Guard.SHELL:
            is_curled = self.condition in {Condition.READY, Condition.MOVING}
            return Guard.SHELL if is_curled else Guard.NONE
        keeps_guard = self.phase in {Phase.STARTUP, Phase.HITBOX} and self.move.keeps_guard
        is_up = self.condition is Condition.READY or keeps_guard
        return self.kind.guard if is_up and self.body.way_to(x) == self.body.facing else Guard.NONE

    def is_opened_by(self, attack: Attack) -> bool:
        """Whether it goes through this enemy's guard."""
        if self.kind.guard is Guard.SHELL and attack is LAUNCHER:
            return True
        return attack.blow.breaks_guard and (attack.is_blade or not self.kind.slips_grabs)

    def become(self, condition: Condition, length_ticks: int = 0) -> None:
        self.condition, self.age_ticks, self.length_ticks = condition, 0, length_ticks


@dataclass(slots=True, eq=False)
class Shot:
    """(x, y) is its centre."""

    kind: ShotKind
    x: float
    y: float
    vx: float
    vy: float = 0
    gravity: float = 0
    hangs_ticks: int = 0
    """It is harmless, and still, for so long."""
    source: Body | None = None
    """What it goes back to if it is returned. With none, it goes back the way it came."""
    is_returned: bool = False
    has_grazed: bool = False

    @property
    def box(self) -> Box:
        return Box.around((self.x, self.y), self.kind.radius)
