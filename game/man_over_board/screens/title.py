"""The title, with the choice of one player or two."""

import pygame

from game.engine.geometry import CENTRE_X
from game.engine.input import Input
from game.engine.scene import Scene, Widget
from game.kit.menu import Choice, Menu
from game.man_over_board.screens.routes import Routes
from game.man_over_board.view.furniture import draw_key, draw_menu
from game.man_over_board.view.props import Props
from game.man_over_board.view.title import TitleView

ONE_PLAYER_AT = (CENTRE_X, 286)
TWO_PLAYERS_AT = (CENTRE_X, 372)


class TitleScreen(Scene):
    """It opens once loading has ended, so its buttons work from the first tick."""

    screen = "title"

    def __init__(self, props: Props, routes: Routes) -> None:
        self._props = props
        self._view = TitleView(props)
        choices = [
            Choice("1 Player", ONE_PLAYER_AT, routes.play),
            Choice("2 Player", TWO_PLAYERS_AT, self._refuse_two_players),
        ]
        self._menu = Menu(props.menu_style, choices)

    def update(self, given: Input) -> Scene:
        self._props.music.keep_playing()
        self._view.update()
        return self._menu.update(given) or self

    def dissolves_from(self, previous: Scene) -> bool:
        return previous.screen != "loading"

    def draw(self, canvas: pygame.Surface) -> None:
        self._view.draw(canvas)
        draw_menu(canvas, self._props, self._menu, self._view.menu_drop)
        x, y = TWO_PLAYERS_AT
        draw_key(canvas, self._props, "Soon", x - 84, y - 28 + self._view.menu_drop)

    def widgets(self) -> list[Widget]:
        return self._menu.widgets()

    def _refuse_two_players(self) -> Scene:
        self._view.show_note("Two-player races are not ready yet. Try 1 Player!")
        self._props.play("menu-refuse")
        return self
