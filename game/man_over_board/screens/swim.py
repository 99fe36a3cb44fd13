"""One run and its view, which the play and results screens both show."""

from functools import partial

from game.engine.run import AnyRun
from game.engine.scene import Scene
from game.kit.services import Services
from game.man_over_board.coach.ghost import Trail
from game.man_over_board.progress import HIGHEST_SCORE, PROGRESS, Progress, joined
from game.man_over_board.rules.book import new_run
from game.man_over_board.rules.command import Command
from game.man_over_board.rules.events import NewRound
from game.man_over_board.saves.board import Board
from game.man_over_board.screens.description import described
from game.man_over_board.screens.plans import Planner
from game.man_over_board.screens.routes import Routes
from game.man_over_board.view.props import Props
from game.man_over_board.view.round import RoundView


class Swim:
    """Commands go in; the rules answer with events; the view shows them."""

    def __init__(self, props: Props, services: Services, planner: Planner) -> None:
        self.planner = planner
        setup, seed, self.ghost, self.occasion = planner()
        self.run = new_run(seed, setup)
        self.state = self.run.state
        self.board = Board.of(setup)
        self.view = RoundView(props, self.state, self.ghost)
        self.view.announce(self.occasion)
        self.trail = Trail()
        self.trail.follow(self.state.round)
        self._props = props
        self._progress = services.save(PROGRESS)
        self.score_to_beat = self._best_score

    @property
    def _best_score(self) -> int:
        return self._progress.value.boards.get(self.board.name, 0)

    @property
    def _score(self) -> int:
        return self.state.round.swimmers[0].score

    def advance(self, command: Command) -> None:
        was_behind = self._score <= self.score_to_beat
        happened = self.run.advance(command)
        if NewRound() in happened:
            self.view = RoundView(self._props, self.state, None)
        self.view.update(happened)
        if not self.state.setup.is_match:
            self.trail.follow(self.state.round)
            if was_behind and self._score > self.score_to_beat > 0:
                self.view.cheer("New best!")

    def keep_score(self) -> None:
        score = min(HIGHEST_SCORE, self._score)
        if score > self._best_score and not self.state.setup.is_match:
            self._progress.change(partial(joined, Progress(score, {self.board.name: score})))


class SwimScreen(Scene):
    """A screen with a run on it."""

    def __init__(self, routes: Routes, swim: Swim) -> None:
        self._props = routes.props
        self._routes = routes
        self._swim = swim

    def describe(self) -> dict[str, object]:
        state, ghost = self._swim.state, self._swim.ghost
        if not ghost:
            return described(state)
        moment = ghost.at(state.round.ticks)
        return {**described(state), "ghost": {"depth": moment.depth_share, "score": moment.score}}

    @property
    def run(self) -> AnyRun:
        return self._swim.run
