"""What the player has chosen for this visit, and what is remembered for the next."""

from enum import IntEnum

from game.kit.services import Services
from game.small_wiener.progress import PROGRESS, Progress, joined
from game.small_wiener.rules.setup import Setup
from game.small_wiener.saves.options import OPTIONS
from game.small_wiener.saves.slots import SLOTS


class Pace(IntEnum):
    """The rules' ticks for every hundred of the page's. The physics never change."""

    FULL = 100
    HALF = 50
    QUARTER = 25
    STEP = 0


class Desk:
    """Menus change it, and play reads it."""

    def __init__(self, services: Services) -> None:
        self.chosen = Setup()
        self.pace = Pace.FULL
        self.options = services.save(OPTIONS)
        self.slots = tuple(map(services.save, SLOTS))
        self._progress = services.save(PROGRESS)

    @property
    def setup(self) -> Setup:
        """For the training room."""
        return self._with_buttons(self.chosen)

    @property
    def adventure_setup(self) -> Setup:
        return self._with_buttons(Setup(assists=self.options.value.assists))

    @property
    def progress(self) -> Progress:
        return self._progress.value

    @property
    def cleared(self) -> frozenset[str]:
        return self.progress.trials

    def note(self, news: Progress) -> None:
        self._progress.change(lambda old: joined(old, news))

    def _with_buttons(self, setup: Setup) -> Setup:
        options = self.options.value
        return setup._replace(
            lock_toggles=options.lock_toggles, circle_parries=options.circle_parries
        )
