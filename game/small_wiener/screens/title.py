"""The title."""

from functools import partial

import pygame

from game.engine.input import Input
from game.engine.scene import Scene, Widget
from game.kit.easing import ease_out
from game.kit.menu import Action, Menu
from game.kit.sprites import looped
from game.small_wiener.content.roles import ROLES
from game.small_wiener.screens.routes import Routes
from game.small_wiener.view.controls import button
from game.small_wiener.view.scenery import draw_title

COLUMN_X = 248
LOGO_Y, LOGO_DROP, LOGO_DROP_TICKS = 122, 40, 30
BUTTONS_Y, BUTTON_PITCH = 262, 48
ART_AT, FLUTTER_TICKS = (740, 452), 48


class TitleScreen(Scene):
    """It opens once loading has ended, so its buttons work from the first tick."""

    screen = "title"
    button_roles = ROLES

    def __init__(self, routes: Routes) -> None:
        self._props = props = routes.props
        self._ticks = 0
        services = routes.services
        leave = services.leave if services.has_launcher else None
        actions: dict[str, Action] = {
            "Training": routes.play,
            "Trials": partial(routes.menu, self, "Trials"),
            "Move list": partial(routes.menu, self, "Moves"),
            "Controls": partial(services.controls, self, props.title_music),
            "Settings": partial(services.settings, self, props.title_music),
            **({"Arcade": leave} if leave else {}),
        }
        items = [
            button(props, label, (COLUMN_X, BUTTONS_Y + n * BUTTON_PITCH), act)
            for n, (label, act) in enumerate(actions.items())
        ]
        self._menu = Menu(items, props.on_move, back=leave)

    @property
    def heading(self) -> str:
        return "Small Wiener"

    def update(self, given: Input) -> Scene:
        self._props.title_music.keep_playing()
        self._ticks += 1
        return self._menu.update(given) or self

    def draw(self, canvas: pygame.Surface) -> None:
        pictures = self._props.pictures
        draw_title(canvas, pictures, self._ticks)
        looped(pictures.frames("title-art"), self._ticks / FLUTTER_TICKS).mirrored.draw(
            canvas, *ART_AT
        )
        risen = LOGO_DROP * (1 - ease_out(self._ticks / LOGO_DROP_TICKS))
        pictures.sprite("logo").draw(canvas, COLUMN_X, LOGO_Y - risen)
        self._menu.draw(canvas)

    def widgets(self) -> list[Widget]:
        return self._menu.widgets()
