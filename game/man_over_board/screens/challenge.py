"""What a challenge link opens: the run to beat."""

from functools import partial

import pygame

from game.engine.fields import UnreadableError
from game.engine.geometry import CENTRE_X
from game.engine.scene import Scene
from game.engine.wording import clock, counted
from game.kit.sprites import looped
from game.man_over_board.coach.challenge import ghost_of
from game.man_over_board.coach.ghost import Ghost
from game.man_over_board.content import palette
from game.man_over_board.saves.board import Board
from game.man_over_board.screens.routes import Routes
from game.man_over_board.screens.sheet import FooterButton, SheetScreen
from game.man_over_board.view.furniture import draw_tile
from game.man_over_board.view.swimmer import STROKE

CARD_Y = 168
TILES_Y = 334
RACE_HINT = "You get the same words, mode and speed. Type them to swim, and beat that score!"


def invitation(routes: Routes, code: str) -> Scene:
    try:
        return ChallengeScreen(routes, ghost_of(code))
    except UnreadableError as error:
        routes.services.notify(f"This challenge link cannot be opened, because {error}.")
        return routes.title()


class ChallengeScreen(SheetScreen):
    """The race waits for a press, so that nobody arrives already sinking."""

    screen = "challenge"
    title = "A Challenge!"

    def __init__(self, routes: Routes, ghost: Ghost) -> None:
        super().__init__(routes, routes.title)
        self._ghost = ghost
        board = Board.of(ghost.setup)
        self._rules = board._replace(list_mark="").label
        if board.list_mark:
            self._rules += f", with their list of {counted(len(ghost.setup.own_words), 'word')}"
        race = partial(routes.play, partial(routes.plans.race, ghost))
        buttons = [FooterButton("Race", race, RACE_HINT), FooterButton("Title", routes.title)]
        self._set_menu([], buttons, focus=0)

    @property
    def needs_late_pack(self) -> bool:
        return True

    @property
    def heading(self) -> str:
        return f"A challenge: beat {self._ghost.score:,} at {self._rules}."

    def _draw_contents(self, canvas: pygame.Surface) -> None:
        props, ghost = self._props, self._ghost
        props.pictures.sprite("porthole").draw(canvas, CENTRE_X, CARD_Y)
        for figure, right in (("ghost", 72), ("swimmer", -84)):
            frames = props.pictures.frames(f"{figure}-{STROKE.name}")
            pose = looped(frames, self._tick / (2 * STROKE.ticks))
            pose.draw(canvas, CENTRE_X + right, CARD_Y + 16)
        words = props.small.sprite("Someone has sent you their ghost to race.", palette.ABYSS)
        words.draw(canvas, CENTRE_X, TILES_Y - 56)
        figures = (f"{ghost.score:,}", str(ghost.wpm), clock(ghost.ticks))
        tiles = zip(figures, ("Score", "WPM", "Afloat"), strict=True)
        for place, (figure, caption) in enumerate(tiles, start=-1):
            draw_tile(canvas, props, figure, caption, CENTRE_X + 156 * place, TILES_Y)
        props.small.sprite(self._rules, palette.DEEP).draw(canvas, CENTRE_X, TILES_Y + 72)
