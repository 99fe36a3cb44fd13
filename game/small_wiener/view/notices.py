"""The one line that teaches: a sign, word of a new enemy, a boss's taunt, or a tip."""

from collections import Counter

from game.engine.pacer import TICKS_PER_SECOND
from game.small_wiener.content.banter import BANTER
from game.small_wiener.content.bestiary import BESTIARY
from game.small_wiener.content.bosses import BOSSES
from game.small_wiener.content.enemies import EnemyKind
from game.small_wiener.content.happenings import What
from game.small_wiener.rules.state import Event

SIGN_LINGERS_TICKS = 3 * TICKS_PER_SECOND
NEWS_TICKS = 4 * TICKS_PER_SECOND
REBUFFS = frozenset({What.GUARDED, What.SHIELDED, What.CAUGHT})
ADVISES_EVERY_REBUFFS = 4

HABITS = {kind.name: f"{kind.label}: {kind.habit}" for kind in BESTIARY.values()}
FIRST_TIME_TIPS = {
    What.KNOCKED_DOWN: "Knocked down? {cross} gets up at once.",
    What.FILLED_METER: "Time is full. {l1} spends some to cut any move short.",
    What.RANKED_UP: "Varied fighting earns a style rank, and a rank earns more EXP.",
}
"""Each is given once in a sitting, to a beginner."""


class Notices:
    """A sign outlasts a run past it, and news waits for it to have been read."""

    def __init__(self, *, is_for_a_beginner: bool) -> None:
        self.line = ""
        self.is_news = False
        self._ticks_left = 0
        self._waiting: list[str] = []
        self._tips = dict(FIRST_TIME_TIPS) if is_for_a_beginner else {}
        self._rebuffs: Counter[str] = Counter()

    def hear(self, event: Event) -> None:
        kind = event.whose.kind if event.whose else None
        if event.what in self._tips:
            self._waiting.append(self._tips.pop(event.what))
        elif event.what is What.LEVELLED_UP:
            self._waiting.append(f"Level {event.amount}. {{select}} spends the new point.")
        elif event.what is What.REACHED_HYDRANT and not self.line:
            self._show("Healed and saved.", NEWS_TICKS // 2)
        elif event.what is What.ENTERED and not self.is_news:
            self._ticks_left = 0
        elif kind:
            self._hear_of(kind, event.what)

    def update(self, sign: str) -> None:
        """`sign` is the words of the one that he is at, if any."""
        self._ticks_left = max(0, self._ticks_left - 1)
        if sign:
            self.line, self._ticks_left, self.is_news = sign, SIGN_LINGERS_TICKS, False
        elif not self._ticks_left:
            self._show(self._waiting.pop(0) if self._waiting else "")

    def _hear_of(self, kind: EnemyKind, what: What) -> None:
        if what is What.MET:
            self._waiting.append(HABITS[kind.name])
        elif what is What.RAGED:
            self._show(BANTER[kind.name].taunts[_phase_of(kind)])
        elif what is What.DEFEATED and kind.is_boss:
            self._show(BANTER[kind.name].last_words)
        elif what is What.DEFEATED:
            self._forget(HABITS[kind.name])
        elif what in REBUFFS:
            advice = (
                BANTER[kind.name].advice[_phase_of(kind)] if kind.is_boss else HABITS[kind.name]
            )
            self._rebuffs[advice] += 1
            if not self._rebuffs[advice] % ADVISES_EVERY_REBUFFS:
                self._show(advice)

    def _forget(self, news: str) -> None:
        self._waiting = [line for line in self._waiting if line != news]
        if self.line == news:
            self._ticks_left = 0

    def _show(self, news: str, ticks: int = NEWS_TICKS) -> None:
        self.line, self._ticks_left, self.is_news = news, ticks if news else 0, True


def _phase_of(boss: EnemyKind) -> int:
    return len(BOSSES[boss.name].phases) - len(boss.phases)
