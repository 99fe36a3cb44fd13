"""The training room, in the player's hands."""

import pygame

from game.engine.geometry import PICTURE_HEIGHT
from game.engine.input import Button, Buttons, Input
from game.engine.scene import Scene, Widget
from game.kit.services import Pausing
from game.small_wiener.content.trials import TRIALS
from game.small_wiener.rules.command import LETTERS, Command
from game.small_wiener.rules.trials import is_cleared
from game.small_wiener.screens.corner import Corner
from game.small_wiener.screens.metronome import Metronome
from game.small_wiener.screens.routes import Routes
from game.small_wiener.screens.training.cleared import ClearedScreen
from game.small_wiener.screens.training.freezer import Freezer
from game.small_wiener.screens.training.guide import Guide
from game.small_wiener.screens.training.practice import Practice, PracticeScreen
from game.small_wiener.view.captions import spoken
from game.small_wiener.view.trial_card import trial_heading

ADVICE = (
    "Land a hit, then chain another.",
    "Parry a blow with forward and attack.",
    "Time Cancel ends any move.",
    "The training menu has trials.",
)


class PlayScreen(PracticeScreen):
    """Free training, or a trial."""

    screen = "play"
    is_played = True
    touch_buttons = frozenset({*LETTERS, Button.START, Button.SELECT})

    def __init__(self, routes: Routes, trial: str) -> None:
        super().__init__(routes, Practice(routes, routes.desk.setup._replace(trial=trial)))
        self._desk = routes.desk
        self._trial = TRIALS.get(trial)
        self._metronome = Metronome()
        self._freezer = Freezer(routes.desk)
        self._guide = Guide(routes, self._state)
        self._corner = Corner(routes.props, "Training menu", "icon-menu")

    @property
    def heading(self) -> str:
        if self._trial:
            return f"Trial {trial_heading(self._trial)}. {spoken(self._trial.advice)}"
        offer = self._practice.view.world.fixtures.offer()
        return spoken(offer[1]) if offer else self._state.room.label

    def update(self, given: Input) -> Scene:
        self._routes.jukebox.play("training")
        buttons, was_stepping = given.players[0], self._freezer.is_frozen
        if due := self._metronome.buttons_due(buttons, self._freezer.pace_now(buttons)):
            self._advance(due)
        if self._trial and is_cleared(self._state):
            return ClearedScreen(self._routes, self._practice, self._trial)

        clicked = self._corner.clicked(given)
        if clicked is Button.SELECT or (Button.SELECT in buttons.pressed and not was_stepping):
            self._props.on_choose()
            return self._routes.menu(self, "Room", self._state.setup.trial)
        if given.started and was_stepping:
            self._freezer.run_on()
        elif given.started or given.interrupted or clicked:
            return self._pause()
        return self

    def draw(self, canvas: pygame.Surface) -> None:
        self.draw_paused(canvas)
        self._guide.draw(canvas, is_frozen=self._freezer.is_frozen)

    def draw_paused(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        self._corner.draw(canvas)

    def widgets(self) -> list[Widget]:
        return self._corner.widgets()

    def describe(self) -> dict[str, object]:
        guide = self._guide.line(is_frozen=self._freezer.is_frozen)
        return {**super().describe(), "guide": spoken(guide)}

    def _advance(self, buttons: Buttons) -> None:
        """What the menu changed goes to the rules as a command, so that a replay has it too."""
        state, desk = self._state, self._desk
        wanted = desk.setup.for_trial(self._trial) if self._trial else desk.setup
        dummy_before = state.setup.dummy
        self._practice.advance(Command.of(buttons, None if wanted == state.setup else wanted))
        self._guide.update()
        if state.setup.dummy != dummy_before:
            desk.chosen = desk.chosen._replace(dummy=state.setup.dummy)

    def _pause(self) -> Scene:
        routes = self._routes
        pausing = Pausing(
            routes.jukebox.music,
            restart=lambda: routes.play(self._state.setup.trial),
            advice=ADVICE,
            clear_below_y=PICTURE_HEIGHT,
            title=routes.title,
        )
        return routes.services.pause(self, pausing)
