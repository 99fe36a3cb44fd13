"""One run and its view, which the play and results screens both show."""

from functools import partial

from game.engine.replay import Replay
from game.engine.run import Run
from game.engine.scene import Scene
from game.kit.services import Services
from game.man_over_board.progress import PROGRESS, Progress, better_of
from game.man_over_board.rules.classic import CLASSIC
from game.man_over_board.rules.command import Command
from game.man_over_board.screens.routes import Routes
from game.man_over_board.view.play import PlayView
from game.man_over_board.view.props import Props


class Swim:
    """Commands go in; the rules answer with events; the view shows them."""

    def __init__(self, props: Props, services: Services) -> None:
        self.run = Run(CLASSIC, services.next_seed())
        self.view = PlayView(props, self.run.state)
        self._progress = services.save(PROGRESS)
        self.score_to_beat = self._progress.value.best_score

    def advance(self, command: Command) -> None:
        self.view.update(self.run.advance(command))

    def keep_score(self) -> None:
        if (score := self.run.state.score) > self._progress.value.best_score:
            self._progress.change(partial(better_of, Progress(score)))


class SwimScreen(Scene):
    """A screen with a run on it."""

    def __init__(self, props: Props, routes: Routes, swim: Swim) -> None:
        self._props = props
        self._routes = routes
        self._swim = swim

    def describe(self) -> dict[str, object]:
        state = self._swim.run.state
        return {
            "row": state.script.row,
            "pointer": state.script.pointer,
            "score": state.score,
            "hits": state.hits,
            "misses": state.misses,
            "depth": state.depth_share,
        }

    def replay(self) -> Replay:
        return self._swim.run.replay()
