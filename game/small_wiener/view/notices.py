"""The one line at the foot of the picture that teaches: a sign, or word of a new enemy."""

from game.engine.pacer import TICKS_PER_SECOND
from game.small_wiener.content.bestiary import BESTIARY
from game.small_wiener.content.happenings import What
from game.small_wiener.rules.state import Event

SIGN_LINGERS_TICKS = 4 * TICKS_PER_SECOND
NEWS_TICKS = 5 * TICKS_PER_SECOND

HABITS = {kind.name: f"{kind.label}: {kind.habit}" for kind in BESTIARY.values()}


class Notices:
    """A sign outlasts a run past it, and news waits for it to have been read."""

    def __init__(self) -> None:
        self.line = ""
        self.is_news = False
        self._ticks_left = 0
        self._waiting: list[str] = []

    def hear(self, event: Event) -> None:
        if event.what is What.MET:
            self._waiting.append(HABITS[event.name])
        elif event.what is What.LEVELLED_UP:
            self._waiting.append(
                f"Level {event.amount}. There is a point to spend, under {{select}}."
            )
        elif event.what is What.REACHED_HYDRANT and not self.line:
            self._show("Healed and saved.", SIGN_LINGERS_TICKS // 2, is_news=True)
        elif event.what is What.DEFEATED and HABITS.get(event.name) in self._waiting:
            self._waiting.remove(HABITS[event.name])
        elif event.what is What.ENTERED and not self.is_news:
            self._ticks_left = min(self._ticks_left, TICKS_PER_SECOND)

    def update(self, sign: str) -> None:
        """`sign` is the words of the one that he is at, if any."""
        self._ticks_left = max(0, self._ticks_left - 1)
        if sign:
            self._show(sign, SIGN_LINGERS_TICKS, is_news=False)
        elif not self._ticks_left:
            self._show(self._waiting.pop(0) if self._waiting else "", NEWS_TICKS, is_news=True)

    def _show(self, line: str, ticks: int, *, is_news: bool) -> None:
        self.line, self._ticks_left, self.is_news = line, ticks if line else 0, is_news
