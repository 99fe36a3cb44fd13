"""The title."""

from functools import partial

import pygame

from game.engine.input import Input
from game.engine.scene import Scene, Widget
from game.kit.easing import ease_out
from game.kit.menu import Action, Menu
from game.small_wiener.content.roles import ROLES
from game.small_wiener.screens.routes import Routes
from game.small_wiener.view.controls import button
from game.small_wiener.view.parapet import COLUMN_X, draw_parapet

LOGO_Y, LOGO_DROP, LOGO_DROP_TICKS = 122, 40, 30
BUTTONS_Y, BUTTON_PITCH = 280, 52
GRID_COLUMNS_X, GRID_GAP, GRID_PITCH = (COLUMN_X - 84, COLUMN_X + 84), 12, 46


class TitleScreen(Scene):
    """It opens once loading has ended, so its buttons work from the first tick."""

    screen = "title"
    button_roles = ROLES

    def __init__(self, routes: Routes) -> None:
        self._props = props = routes.props
        self._routes = routes
        self._jukebox = routes.jukebox
        self._offers_the_rush = routes.desk.progress.has_finished
        self._ticks = 0
        services = routes.services
        leave = services.leave if services.has_launcher else None
        ways_in: dict[str, Action] = {
            "Adventure": routes.slots,
            **({"Boss rush": routes.boss_rush} if self._offers_the_rush else {}),
        }
        others: dict[str, Action] = {
            "Training": routes.play,
            "Trials": partial(routes.menu, self, "Trials"),
            "Move list": partial(routes.menu, self, "Moves"),
            "Controls": lambda: services.controls(self, self._jukebox.music),
            "Settings": lambda: services.settings(self, self._jukebox.music),
            **({"Arcade": leave} if leave else {}),
        }
        items = [
            button(props, label, (COLUMN_X, BUTTONS_Y + n * BUTTON_PITCH), act)
            for n, (label, act) in enumerate(ways_in.items())
        ]
        top = BUTTONS_Y + len(ways_in) * BUTTON_PITCH + GRID_GAP
        for n, (label, act) in enumerate(others.items()):
            row, column = divmod(n, len(GRID_COLUMNS_X))
            at = (GRID_COLUMNS_X[column], top + row * GRID_PITCH)
            items.append(button(props, label, at, act, "button-small"))
        self._menu = Menu(items, props, back=leave)

    @property
    def heading(self) -> str:
        return "Small Wiener"

    def update(self, given: Input) -> Scene:
        self._jukebox.play("title")
        self._ticks += 1
        if self._routes.desk.progress.has_finished != self._offers_the_rush:
            return self._routes.title()  # A save has been imported.
        return self._menu.update(given) or self

    def draw(self, canvas: pygame.Surface) -> None:
        pictures = self._props.pictures
        draw_parapet(canvas, pictures, self._ticks)
        risen = LOGO_DROP * (1 - ease_out(self._ticks / LOGO_DROP_TICKS))
        pictures.sprite("logo").draw(canvas, COLUMN_X, LOGO_Y - risen)
        self._menu.draw(canvas)

    def widgets(self) -> list[Widget]:
        return self._menu.widgets()
