"""Keeps one outing's journey in its slot, and notices if anything else writes there."""

from game.small_wiener.saves.journey import Journey, joined
from game.small_wiener.screens.routes import Slot


class Diary:
    """An import or another tab can change the slot in the middle of play."""

    def __init__(self, slot: Slot) -> None:
        self._slot = slot
        self._latest = self._expected = slot.value
        self._is_pending = False

    @property
    def is_overtaken(self) -> bool:
        """If so, play must begin again from the slot. Another tab's clock alone is no reason."""
        value = self._slot.value
        return value is not self._expected and value._replace(ticks=0) != self._expected._replace(
            ticks=0
        )

    def write(self, journey: Journey) -> None:
        if self.is_overtaken:
            return
        self._latest = journey
        # While storage is failing, one change stands for them all, or they would pile up.
        if self._is_pending:
            self._slot.reload()
        else:
            self._slot.change(self._with_latest)
        self._is_pending = not self._slot.flush()
        self._expected = self._slot.value

    def _with_latest(self, stored: Journey) -> Journey:
        return joined(stored, self._latest)
