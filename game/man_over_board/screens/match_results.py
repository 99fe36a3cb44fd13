"""Who won a match, and how each player typed."""

from functools import partial

import pygame

from game.engine.geometry import CENTRE_X
from game.engine.scene import Scene
from game.man_over_board.coach.advice import handicap_for, is_a_measure
from game.man_over_board.coach.figures import figures_of
from game.man_over_board.content import palette
from game.man_over_board.screens.ending import EndingScreen
from game.man_over_board.screens.routes import Routes
from game.man_over_board.screens.sheet import HINT_Y, FooterButton
from game.man_over_board.screens.swim import Swim
from game.man_over_board.view.podium import Podium


class MatchResultsScreen(EndingScreen):
    """It offers handicaps that fit how fast the two really typed."""

    def __init__(self, routes: Routes, swim: Swim) -> None:
        state = swim.state
        by_player = zip(*(played.swimmers for played in state.rounds), strict=True)
        figures = [figures_of(*swimmers) for swimmers in by_player]
        self._podium = Podium(routes.props, state, figures)
        self._evened = tuple(
            entrant._replace(handicap_wpm=handicap_for(typed.wpm))
            for entrant, typed in zip(state.setup.entrants, figures, strict=True)
        )
        buttons = [FooterButton("Rematch", partial(routes.play, swim.planner))]
        self._advice = ""
        if all(map(is_a_measure, figures)) and self._evened != state.setup.entrants:
            one, two = (entrant.handicap_wpm for entrant in self._evened)
            self._advice = f"“Even Match” plays again with handicaps of {one} and {two} WPM."
            buttons.append(FooterButton("Even Match", self._play_evened))
        buttons += [FooterButton("Seats", routes.seats), FooterButton("Title", routes.title)]
        title = "A draw!" if state.winner is None else f"Player {state.winner + 1} wins!"
        super().__init__(routes, swim, title, buttons)

    @property
    def heading(self) -> str:
        state = self._swim.state
        return f"{self._title} Rounds: {state.wins(0)} to {state.wins(1)}. {self._advice}".strip()

    def _draw_contents(self, canvas: pygame.Surface, drop: float) -> None:
        self._podium.draw(canvas, drop, self._ticks)
        self._props.labels.sprite(self._advice, palette.DEEP).draw(canvas, CENTRE_X, HINT_Y + drop)

    def _play_evened(self) -> Scene:
        plans = self._routes.plans
        plans.choose(lambda options: options._replace(rivals=self._evened))
        return self._routes.play(plans.match)
