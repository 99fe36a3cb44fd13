"""One sitting of an adventure or a boss rush: its run, its view, and the saving of both."""

import pygame

from game.engine.input import Buttons
from game.engine.pacer import TICKS_PER_SECOND
from game.engine.replay import Replay
from game.engine.scene import Scene
from game.small_wiener.content.roles import ADVENTURE_ROLES
from game.small_wiener.content.stats import level_at
from game.small_wiener.progress import Progress
from game.small_wiener.rules.adventure.checkpoints import RUSHER
from game.small_wiener.rules.adventure.completion import is_finished, percent_complete
from game.small_wiener.rules.book import new_adventure
from game.small_wiener.rules.command import Command
from game.small_wiener.rules.enemy import Condition
from game.small_wiener.saves.journey import Journey, joined
from game.small_wiener.screens.description import described
from game.small_wiener.screens.routes import Routes, Slot
from game.small_wiener.view.adventure import AdventureView
from game.small_wiener.view.captions import spoken

CLOCK_SAVED_EVERY_TICKS = 10 * TICKS_PER_SECOND


class Outing:
    """With no slot, it is the boss rush. It outlives the screen that began it."""

    def __init__(self, routes: Routes, slot: Slot | None) -> None:
        self.slot = slot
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
    def song(self) -> str:
        """An arena is silent, but for its fight."""
        room = self.state.room
        if not room.boss:
            return room.theme
        quiet = {Condition.WAITING, Condition.DEFEATED}
        return room.boss * any(enemy.condition not in quiet for enemy in self.state.enemies)

    def advance(self, buttons: Buttons) -> None:
        wanted = self._desk.adventure_setup._replace(build=self.build)
        command = Command.of(buttons, None if wanted == self.state.setup else wanted)
        self.view.update(self.run.advance(command))
        self.build = self.state.art.build
        if self.quest.journey is not self._saved or not self.state.tick % CLOCK_SAVED_EVERY_TICKS:
            self.save()

    def save(self) -> None:
        self._saved, journey = self.quest.journey, self.quest.saved
        if self.slot:
            self.slot.change(lambda stored: joined(stored, journey))
        if is_finished(journey):
            splits = () if journey.was_assisted else journey.splits
            finished = Progress(has_finished=True, best_adventure=splits)
            self._desk.note(finished if self.slot else Progress(best_rush=splits))


class OutingScreen(Scene):
    """Shows one, and describes it to `window.arcade`."""

    button_roles = ADVENTURE_ROLES

    def __init__(self, routes: Routes, outing: Outing) -> None:
        self._routes = routes
        self._props = routes.props
        self._outing = outing
        self._state = outing.state

    @property
    def needs_late_pack(self) -> bool:
        return True

    def draw(self, canvas: pygame.Surface) -> None:
        self._outing.view.draw(canvas)

    def replay(self) -> Replay:
        return self._outing.run.replay()

    def describe(self) -> dict[str, object]:
        quest, view = self._outing.quest, self._outing.view
        return {
            **described(self._state, view.world),
            "level": level_at(quest.journey.exp),
            "points": [*self._outing.build],
            "found": sorted(quest.journey.found),
            "complete": percent_complete(quest.journey),
            "deaths": quest.journey.deaths,
            "clock": quest.ticks,
            "guide": spoken(view.notices.line),
        }
