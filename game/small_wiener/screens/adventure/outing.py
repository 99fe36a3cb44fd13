"""One sitting of an adventure or a boss rush: its run, its view, and the saving of both."""

from game.engine.input import Buttons
from game.engine.pacer import TICKS_PER_SECOND
from game.small_wiener.progress import Progress
from game.small_wiener.rules.adventure.completion import is_finished
from game.small_wiener.rules.adventure.rush import RUSHER
from game.small_wiener.rules.book import new_adventure
from game.small_wiener.rules.command import Command
from game.small_wiener.saves.journey import Journey
from game.small_wiener.screens.adventure.diary import Diary
from game.small_wiener.screens.routes import Routes, Slot
from game.small_wiener.view.adventure import AdventureView

CLOCK_SAVED_EVERY_TICKS = 10 * TICKS_PER_SECOND


class Outing:
    """With no slot, it is the boss rush. It outlives the screen that began it."""

    def __init__(self, routes: Routes, slot: Slot | None) -> None:
        self.slot = slot
        self._diary = Diary(slot) if slot else None
        self._desk = desk = routes.desk
        journey, seed = slot.value if slot else RUSHER, routes.services.next_seed()
        self.run = new_adventure(seed, desk.adventure_setup, journey, is_rush=not slot)
        self.state = self.run.state
        assert self.state.quest
        self.quest = self.state.quest
        self.view = AdventureView(routes.props, routes.captions, self.state, self.quest)
        self.build = self.state.art.build
        """As the journal has it. The rules hear of a change with the next command."""
        self.best = desk.progress.best_adventure if slot else desk.progress.best_rush
        self._saved: Journey | None = None

    @property
    def is_overtaken(self) -> bool:
        return bool(self._diary and self._diary.is_overtaken)

    def advance(self, buttons: Buttons) -> None:
        wanted = self._desk.adventure_setup._replace(build=self.build)
        command = Command.of(buttons, None if wanted == self.state.setup else wanted)
        self.view.update(self.run.advance(command))
        self.build = self.state.art.build
        if self.quest.journey is not self._saved or not self.state.tick % CLOCK_SAVED_EVERY_TICKS:
            self.save()

    def save(self) -> None:
        self._saved = self.quest.journey
        journey = self.quest.saved._replace(points=tuple(self.build))
        if self._diary:
            self._diary.write(journey)
        if is_finished(journey):
            splits = () if journey.was_assisted else journey.splits
            finished = Progress(has_finished=True, best_adventure=splits)
            self._desk.note(finished if self.slot else Progress(best_rush=splits))
