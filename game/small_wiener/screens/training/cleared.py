"""A trial is cleared: the last hit plays out, and then he takes a bow."""

from functools import partial

import pygame

from game.engine.geometry import CENTRE_X
from game.engine.input import Input
from game.engine.scene import Scene, Widget
from game.kit.easing import overshoot
from game.kit.menu import Action, Menu
from game.small_wiener.content.palette import FLAME
from game.small_wiener.content.trials import TRIALS, Trial
from game.small_wiener.progress import Progress
from game.small_wiener.rules.command import Command
from game.small_wiener.screens.routes import Routes
from game.small_wiener.screens.training.practice import Practice, PracticeScreen
from game.small_wiener.view.controls import button_row

MENU_AFTER_TICKS = 50
"""The presses that ended the combo must not choose anything."""
BANNER_Y, BANNER_DROP_TICKS = 136, 18
BUTTONS_Y = 476


class ClearedScreen(PracticeScreen):
    """The medal is saved on arriving."""

    screen = "results"
    dissolves_in = False

    def __init__(self, routes: Routes, practice: Practice, trial: Trial) -> None:
        super().__init__(routes, practice)
        routes.desk.note(Progress(trials=frozenset({trial.name})))
        self._ticks = 0
        self._is_complete = routes.desk.cleared >= TRIALS.keys()
        names = list(TRIALS)
        following = names[names.index(trial.name) + 1 :] or [
            n for n in names if n not in routes.desk.cleared
        ]
        actions: dict[str, Action] = {
            **({"Next trial": partial(routes.play, following[0])} if following else {}),
            "Training": routes.play,
            "Again": partial(routes.play, trial.name),
            "Trials": partial(routes.menu, self, "Trials"),
            "Watch replay": partial(routes.services.watch, self),
        }
        items = button_row(self._props, actions, BUTTONS_Y)
        self._menu = Menu(items, self._props, back=routes.play)

    @property
    def heading(self) -> str:
        return "Every trial cleared" if self._is_complete else "Trial cleared"

    def update(self, given: Input) -> Scene:
        self._routes.jukebox.play("training")
        self._ticks += 1
        self._practice.advance(Command())
        if self._ticks >= MENU_AFTER_TICKS:
            self._practice.view.world.actors.cheering_ticks = self._ticks - MENU_AFTER_TICKS
        return (self._ticks > MENU_AFTER_TICKS and self._menu.update(given)) or self

    def draw(self, canvas: pygame.Surface) -> None:
        options = self._routes.desk.options.value
        self._practice.view.draw(
            canvas, options._replace(shows_frame_meter=False, shows_inputs=False)
        )
        y = BANNER_Y * (2 * overshoot(self._ticks / BANNER_DROP_TICKS) - 1)
        self._props.pictures.sprite("banner").draw(canvas, CENTRE_X, y)
        self._props.large.sprite(self.heading.upper(), FLAME).draw(canvas, CENTRE_X, y + 11)
        if self._ticks > MENU_AFTER_TICKS:
            self._menu.draw(canvas)

    def widgets(self) -> list[Widget]:
        return self._menu.widgets() if self._ticks > MENU_AFTER_TICKS else []
