"""The title, with the choice of one player or two."""

from functools import partial

import pygame

from game.engine.geometry import CENTRE_X
from game.engine.input import Input
from game.engine.scene import Scene, Widget
from game.kit.choice import Choice
from game.kit.menu import Menu
from game.man_over_board.progress import PROGRESS
from game.man_over_board.screens.routes import Routes
from game.man_over_board.view.furniture import draw_key, draw_menu
from game.man_over_board.view.props import Props
from game.man_over_board.view.title import TitleView

ONE_PLAYER_AT = (CENTRE_X, 286)
TWO_PLAYERS_AT = (CENTRE_X, 372)
CORNERS_AT = ((92, 502), (868, 502))


class TitleScreen(Scene):
    """It opens once loading has ended, so its buttons work from the first tick."""

    screen = "title"

    def __init__(self, props: Props, routes: Routes) -> None:
        self._props = props
        self._view = TitleView(props)
        services, (left, right) = routes.services, CORNERS_AT
        self._progress = services.save(PROGRESS)
        leave = services.leave if services.has_launcher else None
        controls = partial(services.controls, self, props.music)
        settings = partial(services.settings, self, props.music)
        choices = [
            Choice(props.button, "1 Player", ONE_PLAYER_AT, routes.play),
            Choice(props.button, "2 Player", TWO_PLAYERS_AT, self._refuse_two_players),
            Choice(props.small_button, "Arcade" if leave else "Controls", left, leave or controls),
            Choice(props.small_button, "Settings", right, settings),
        ]
        self._menu = Menu(choices, props.on_move, back=leave)

    @property
    def heading(self) -> str:
        return "Man Over Board"

    def update(self, given: Input) -> Scene:
        self._props.music.keep_playing()
        self._view.update()
        return self._menu.update(given) or self

    def draw(self, canvas: pygame.Surface) -> None:
        self._view.draw(canvas, self._progress.value.best_score)
        draw_menu(canvas, self._props, self._menu, self._view.menu_drop)
        x, y = TWO_PLAYERS_AT
        draw_key(canvas, self._props, "Soon", x - 84, y - 28 + self._view.menu_drop)

    def widgets(self) -> list[Widget]:
        return self._menu.widgets()

    def _refuse_two_players(self) -> None:
        self._view.show_note("Two-player races are not ready yet. Try 1 Player!")
        self._props.play("menu-refuse")
