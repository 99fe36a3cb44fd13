"""The title."""

from functools import partial

import pygame

from game.engine.geometry import CENTRE_X
from game.engine.input import Input
from game.engine.scene import Scene, Widget
from game.kit.easing import overshoot
from game.kit.menu import Action, Menu
from game.tower_defender.content.levels.meadow import LEVEL_1
from game.tower_defender.content.levels.sandbox import SANDBOX
from game.tower_defender.content.roles import ROLES
from game.tower_defender.progress import MOST_STARS
from game.tower_defender.screens.routes import Routes
from game.tower_defender.view.buttons import button
from game.tower_defender.view.title_table import draw_table

LOGO_Y, LOGO_DROP, LOGO_DROP_TICKS = 112, 60, 26
PLAY_AT, PLAY_SIZE = (CENTRE_X, 268), (288, 56)
GRID_TOP, GRID_PITCH, GRID_SIZE = 332, (148, 50), (140, 42)
STARS, STAR_PITCH = pygame.Rect(540, 253, 72, 26), 19


class TitleScreen(Scene):
    """It opens once loading has ended, so its buttons work from the first tick."""

    screen = "title"
    button_roles = ROLES

    def __init__(self, routes: Routes) -> None:
        self._routes = routes
        self._ticks = 0
        props, services, jukebox = routes.props, routes.services, routes.jukebox
        leave = services.leave if services.has_launcher else None
        others: dict[str, Action] = {
            "Sandbox": partial(routes.battle, SANDBOX),
            "Controls": lambda: services.controls(self, jukebox.music),
            "Settings": lambda: services.settings(self, jukebox.music),
            **({"Arcade": leave} if leave else {}),
        }
        items = [button(props, "Play", PLAY_AT, PLAY_SIZE, partial(routes.battle, LEVEL_1), "teal")]
        for index, (label, act) in enumerate(others.items()):
            row, column = divmod(index, 2)
            is_alone = index == len(others) - 1 and not column
            x = CENTRE_X if is_alone else round(CENTRE_X + (column - 0.5) * GRID_PITCH[0])
            items.append(button(props, label, (x, GRID_TOP + row * GRID_PITCH[1]), GRID_SIZE, act))
        self._menu = Menu(items, props.on_move, back=leave)

    @property
    def heading(self) -> str:
        return "Tower Defender"

    def update(self, given: Input) -> Scene:
        self._routes.jukebox.play("title")
        self._ticks += 1
        return self._menu.update(given) or self

    def draw(self, canvas: pygame.Surface) -> None:
        pictures = self._routes.props.pictures
        draw_table(canvas, pictures, self._ticks)
        risen = LOGO_DROP * (1 - overshoot(self._ticks / LOGO_DROP_TICKS))
        pictures.sprite("logo").draw(canvas, CENTRE_X, LOGO_Y - risen)
        self._menu.draw(canvas)
        if stars := self._routes.progress.value.stars.get(LEVEL_1.address, 0):
            self._routes.props.draw_panel(canvas, "star-plate", STARS)
            for star in range(MOST_STARS):
                x = STARS.centerx + (star - 1) * STAR_PITCH
                pictures.frames("star-small")[star < stars].draw(canvas, x, STARS.centery)

    def widgets(self) -> list[Widget]:
        return self._menu.widgets()
