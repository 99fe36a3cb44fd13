"""The one line that teaches: a sign, word of a new enemy, a boss's taunt, or a tip."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from game.engine.pacer import TICKS_PER_SECOND
from game.small_wiener.content.actions import KNOCKED_DOWN
from game.small_wiener.content.banter import BANTER
from game.small_wiener.content.combat import FULL_METER
from game.small_wiener.content.happenings import What
from game.small_wiener.rules.adventure.growth import unspent_points
from game.small_wiener.rules.enemy import Enemy
from game.small_wiener.rules.foes.wits import notices
from game.small_wiener.rules.quest import Quest
from game.small_wiener.rules.state import Event, State
from game.small_wiener.view.boss_advice import REBUFFS, phase_of

SIGN_LINGERS_TICKS = 3 * TICKS_PER_SECOND
NEWS_TICKS = 4 * TICKS_PER_SECOND
SHORTEST_TICKS = 90
"""One that was interrupted near its end does not come back for a mere flash."""
CALM_AFTER_TICKS = 30
ADVISES_EVERY_REBUFFS = 2

GET_UP = "Knocked down? {cross} gets up at once."
FULL_TIME = "Time is full. {l1} spends some to cut any move short."
STYLE = "Varied fighting earns a style rank, and a rank earns more EXP."


@dataclass(slots=True, eq=False)
class Notice:
    """Its time passes only while it shows."""

    words: str
    holds: Callable[[], bool] = lambda: True
    """It is not shown while this is false."""
    ticks_left: int = NEWS_TICKS


class Notices:
    """First comes a sign or the news of the moment. A tip waits for them, and for the fight."""

    def __init__(self, state: State, quest: Quest) -> None:
        self._state = state
        self._quest = quest
        self._shown: Notice | None = None
        self._sign = Notice("", ticks_left=0)
        self._news: list[Notice] = []
        self._level = Notice("", ticks_left=0)
        self._get_up = Notice(GET_UP, lambda: state.art.action in KNOCKED_DOWN and state.art.hp > 0)
        self._tips = [
            Notice(FULL_TIME, lambda: state.art.meter == FULL_METER),
            Notice(STYLE, lambda: quest.style.rank > 0),
        ]
        self._calm_ticks = CALM_AFTER_TICKS
        self._rebuffs: Counter[str] = Counter()
        if "hall" in quest.journey.visited:  # He is no longer a beginner.
            self._tips, self._get_up.ticks_left = [], 0

    @property
    def line(self) -> str:
        return self._shown.words if self._shown else ""

    @property
    def is_news(self) -> bool:
        return self._shown is not self._sign

    def hear(self, event: Event) -> None:
        if event.what is What.RECOVERED:
            self._get_up.ticks_left = 0
        elif event.what is What.LEVELLED_UP:
            words = f"Level {event.amount}. {{select}} spends the new point."
            self._level = Notice(words, lambda: unspent_points(self._quest.journey) > 0)
        elif event.what is What.REACHED_HYDRANT and not self.line:
            self._break_in(Notice("Healed and saved.", ticks_left=NEWS_TICKS // 2))
        elif event.what is What.ENTERED:
            self._sign.ticks_left, self._news = 0, []
        elif event.whose:
            self._hear_of(event.whose, event.what)

    def update(self, sign: str) -> None:
        """`sign` is the words of the one that he is at, if any. It outlasts a run past it."""
        state = self._state
        if sign:
            self._sign.words, self._sign.ticks_left = sign, SIGN_LINGERS_TICKS
        is_fighting = any(each.is_in_the_fight and notices(state, each) for each in state.enemies)
        self._calm_ticks = 0 if is_fighting else self._calm_ticks + 1
        tips = [self._level, *self._tips] if self._calm_ticks >= CALM_AFTER_TICKS else []
        in_turn = (self._get_up, self._sign, *self._news, *tips)
        shown = next((each for each in in_turn if each.ticks_left and each.holds()), None)
        if shown:
            is_resumed = shown is not self._shown
            shown.ticks_left = max(shown.ticks_left, SHORTEST_TICKS * is_resumed) - 1
        self._shown = shown

    def _hear_of(self, enemy: Enemy, what: What) -> None:
        kind = enemy.kind
        if what is What.MET:
            self._news.append(_habit_of(enemy))
        elif what is What.RAGED:
            self._break_in(Notice(BANTER[kind.name].taunts[phase_of(kind)]))
        elif what is What.DEFEATED and kind.is_boss:
            self._break_in(Notice(BANTER[kind.name].last_words))
        elif what in REBUFFS and not kind.is_boss:
            self._rebuffs[kind.name] += 1
            if not self._rebuffs[kind.name] % ADVISES_EVERY_REBUFFS:
                self._break_in(_habit_of(enemy))

    def _break_in(self, news: Notice) -> None:
        self._sign.ticks_left, self._news = 0, [news]


def _habit_of(enemy: Enemy) -> Notice:
    return Notice(f"{enemy.kind.label}: {enemy.kind.habit}", lambda: enemy.is_alive)
