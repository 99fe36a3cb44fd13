"""Play, held still. The row stays in view, so that the player can find their place again."""

import pygame

from game.engine.geometry import CENTRE_X
from game.engine.input import Button, Input
from game.engine.scene import Scene, Widget
from game.kit.menu import Choice, Menu
from game.man_over_board.content import palette
from game.man_over_board.screens.routes import Routes
from game.man_over_board.screens.swim import Swim, SwimScreen
from game.man_over_board.view import furniture
from game.man_over_board.view.props import Props

ADVICE = (
    "Each right letter lifts him.",
    "Between words, press the space bar.",
    "Keep him off the sea floor!",
)


class PauseScreen(SwimScreen):
    """Opened by Escape, by the life ring, or by leaving the window."""

    screen = "paused"

    def __init__(self, props: Props, routes: Routes, swim: Swim, resume: Scene) -> None:
        super().__init__(props, routes, swim)
        self._resume = resume
        self._ticks = 0
        left, right = furniture.WINDOW_BUTTONS
        choices = [Choice("Resume", left, lambda: resume), Choice("Quit", right, routes.title)]
        self._menu = Menu(props.menu_style, choices)
        props.music.pause()
        props.play("menu-move")

    def update(self, given: Input) -> Scene:
        self._ticks += 1
        self._swim.view.hold()
        if Button.START in given.pressed:
            return self._resume
        return self._menu.update(given) or self

    def draw(self, canvas: pygame.Surface) -> None:
        props, drop = self._props, furniture.window_drop(self._ticks)
        y = furniture.WINDOW_Y + drop
        self._swim.view.draw(canvas)
        furniture.draw_window(canvas, props, "Paused", y)
        for line, words in enumerate(ADVICE):
            props.small.sprite(words, palette.ABYSS).draw(canvas, CENTRE_X, y - 42 + 36 * line)
        furniture.draw_menu(canvas, props, self._menu, drop)

    def widgets(self) -> list[Widget]:
        return self._menu.widgets()
