"""The Game Over window, in front of the frozen sea."""

import pygame

from game.engine.geometry import CENTRE_X
from game.engine.input import Input
from game.engine.pacer import TICKS_PER_SECOND
from game.engine.scene import Scene, Widget
from game.kit.choice import Choice
from game.kit.menu import Menu
from game.man_over_board.content import palette
from game.man_over_board.rules.state import State
from game.man_over_board.screens.routes import Routes
from game.man_over_board.screens.swim import Swim, SwimScreen
from game.man_over_board.view import furniture
from game.man_over_board.view.props import Props

DEAF_TICKS = TICKS_PER_SECOND
"""Keys that were meant for the game are still arriving, and must not dismiss the score."""


class ResultsScreen(SwimScreen):
    """Keys that type never act here: someone who watches their fingers may type on for a while."""

    screen = "results"
    dissolves_in = False

    def __init__(self, props: Props, routes: Routes, swim: Swim) -> None:
        super().__init__(props, routes, swim)
        self._ticks = 0
        left, right = furniture.WINDOW_BUTTONS
        choices = [
            Choice(props.button, "Play Again", left, routes.play),
            Choice(props.button, "Title", right, routes.title),
        ]
        self._menu = Menu(choices, props.on_move, back=routes.title)
        score = swim.run.state.score
        self._caption = "NEW BEST SCORE!" if score > swim.score_to_beat > 0 else "SCORE"

    @property
    def heading(self) -> str:
        state = self._swim.run.state
        return f"Game over. {self._caption.capitalize()} {state.score:,}. {summary(state)}"

    def update(self, given: Input) -> Scene:
        self._ticks += 1
        self._swim.view.update(())
        if given.typed or self._ticks <= DEAF_TICKS:
            given = given._replace(nav=())
        return self._menu.update(given) or self

    def draw(self, canvas: pygame.Surface) -> None:
        props, state = self._props, self._swim.run.state
        drop = furniture.window_drop(self._ticks)
        y = furniture.WINDOW_Y + drop
        self._swim.view.draw(canvas)
        furniture.draw_window(canvas, props, "Game Over", y)
        props.small.sprite(self._caption, palette.WINE).draw(canvas, CENTRE_X, y - 52)
        props.large.sprite(f"{state.score:,}", palette.ABYSS).draw(canvas, CENTRE_X, y - 4)
        props.small.sprite(summary(state), palette.FATHOM).draw(canvas, CENTRE_X, y + 40)
        furniture.draw_menu(canvas, props, self._menu, drop)

    def widgets(self) -> list[Widget]:
        return self._menu.widgets()


def summary(state: State) -> str:
    if not state.hits:
        return "Next time, type the words to swim up!"
    minutes, seconds = divmod(state.ticks // TICKS_PER_SECOND, 60)
    words = "1 word" if state.words_finished == 1 else f"{state.words_finished:,} words"
    return f"You stayed afloat for {minutes}:{seconds:02} and typed {words}."
