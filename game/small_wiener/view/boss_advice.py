"""What a boss wants, said over its head for just as long as that would work."""

from game.small_wiener.content.banter import BANTER, OUT_OF_TIME
from game.small_wiener.content.bosses import BOSSES
from game.small_wiener.content.combat import TIME_CANCEL_COSTS
from game.small_wiener.content.enemies import EnemyKind, Guard
from game.small_wiener.content.frame_data import Phase
from game.small_wiener.content.happenings import What
from game.small_wiener.rules.enemy import Condition, Enemy
from game.small_wiener.rules.state import Event, State

REBUFFS = frozenset({What.GUARDED, What.SHIELDED, What.CAUGHT})


def phase_of(boss: EnemyKind) -> int:
    return len(BOSSES[boss.name].phases) - len(boss.phases)


class BossAdvice:
    """Each phase begins with it. It stops once he gets through, until he is turned aside again."""

    def __init__(self, state: State) -> None:
        self.boss: Enemy | None = None
        """The one that he has yet to get through to."""
        self._state = state

    @property
    def line(self) -> str:
        boss, art = self.boss, self._state.art
        if not boss or not art.hp or not _would_work(boss, art.body.x):
            return ""
        if boss.kind.guard is Guard.DUELLIST and art.meter < TIME_CANCEL_COSTS[Phase.STARTUP]:
            return OUT_OF_TIME
        return BANTER[boss.kind.name].advice[phase_of(boss.kind)]

    def hear(self, event: Event) -> None:
        if event.what in {What.BAITED, What.ENTERED}:
            self.boss = None
        elif event.whose and event.whose.kind.is_boss and event.what in {What.RAGED, *REBUFFS}:
            self.boss = event.whose

    def update(self) -> None:
        if self.boss and self.boss.condition is Condition.REELING:
            self.boss = None


def _would_work(boss: Enemy, art_x: float) -> bool:
    """A shield's answers are to its attacks too. A grab or a feint must come between them."""
    guard = boss.guard_against(art_x)
    if guard in {Guard.NONE, Guard.SHIELD}:
        return guard is Guard.SHIELD
    sees_through_feints = guard is Guard.DUELLIST and boss.has_just_answered
    return boss.condition is Condition.READY and not sees_through_feints
