"""The title."""

from functools import partial

import pygame

from game.engine.input import Input
from game.engine.scene import Scene, Widget
from game.kit.easing import ease_out
from game.kit.menu import Action, Menu
from game.small_wiener.content.roles import ROLES
from game.small_wiener.screens.adventure.ending import ending
from game.small_wiener.screens.routes import Routes
from game.small_wiener.view.controls import button
from game.small_wiener.view.lighting import light_after
from game.small_wiener.view.parapet import COLUMN_X, draw_parapet

LOGO_Y, LOGO_DROP, LOGO_DROP_TICKS = 122, 40, 30
ADVENTURE_Y = 280
GRID_COLUMNS_X, GRID_Y, GRID_PITCH = (COLUMN_X - 84, COLUMN_X + 84), 344, 46


class TitleScreen(Scene):
    """It opens once loading has ended, so its buttons work from the first tick."""

    screen = "title"
    button_roles = ROLES

    def __init__(self, routes: Routes) -> None:
        self._props = props = routes.props
        self._routes = routes
        self._jukebox = routes.jukebox
        self._has_dined = routes.desk.progress.has_finished
        self._pictures = props.wings.pictures_in(light_after(has_dined=self._has_dined))
        self._ticks = 0
        services = routes.services
        leave = services.leave if services.has_launcher else None
        rewards: dict[str, Action] = {
            "Boss rush": routes.boss_rush,
            "Ending": partial(ending, routes, routes.title),
        }
        others: dict[str, Action] = {
            **(rewards if self._has_dined else {}),
            "Training": routes.play,
            "Trials": partial(routes.menu, self, "Trials"),
            "Move list": partial(routes.menu, self, "Moves"),
            "Controls": lambda: services.controls(self, self._jukebox.music),
            "Settings": lambda: services.settings(self, self._jukebox.music),
            **({"Arcade": leave} if leave else {}),
        }
        items = [button(props, "Adventure", (COLUMN_X, ADVENTURE_Y), routes.slots)]
        for n, (label, act) in enumerate(others.items()):
            row, column = divmod(n, len(GRID_COLUMNS_X))
            at = (GRID_COLUMNS_X[column], GRID_Y + row * GRID_PITCH)
            items.append(button(props, label, at, act, "button-small"))
        self._menu = Menu(items, props, back=leave)

    @property
    def heading(self) -> str:
        return "Small Wiener"

    def update(self, given: Input) -> Scene:
        self._jukebox.play("title")
        self._ticks += 1
        if self._routes.desk.progress.has_finished != self._has_dined:
            return self._routes.title()  # A save has been imported.
        return self._menu.update(given) or self

    def draw(self, canvas: pygame.Surface) -> None:
        pictures = self._pictures
        draw_parapet(canvas, pictures, self._ticks)
        risen = LOGO_DROP * (1 - ease_out(self._ticks / LOGO_DROP_TICKS))
        pictures.sprite("logo").draw(canvas, COLUMN_X, LOGO_Y - risen)
        self._menu.draw(canvas)

    def widgets(self) -> list[Widget]:
        return self._menu.widgets()
