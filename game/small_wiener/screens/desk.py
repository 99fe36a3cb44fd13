"""What the player has chosen for this visit, and what is remembered for the next."""

from enum import IntEnum

from game.kit.services import Services
from game.small_wiener.progress import PROGRESS, Progress, joined
from game.small_wiener.rules.setup import Setup
from game.small_wiener.saves.options import OPTIONS


class Pace(IntEnum):
    """How many of the page's ticks pass for each of the rules'. The physics never change."""

    FULL = 1
    HALF = 2
    QUARTER = 4
    STEP = 0


class Desk:
    """Menus change it, and play reads it."""

    def __init__(self, services: Services) -> None:
        self.chosen = Setup()
        self.pace = Pace.FULL
        self.options = services.save(OPTIONS)
        self._progress = services.save(PROGRESS)

    @property
    def setup(self) -> Setup:
        options = self.options.value
        return self.chosen._replace(
            lock_toggles=options.lock_toggles, circle_parries=options.circle_parries
        )

    @property
    def cleared(self) -> frozenset[str]:
        return self._progress.value.trials

    def note_cleared(self, trial: str) -> None:
        self._progress.change(lambda old: joined(old, Progress(frozenset({trial}))))
