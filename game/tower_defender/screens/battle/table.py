"""A battle in progress: its timeline, its view and its clock."""

from game.engine.replay import Outcome
from game.tower_defender.career.timeline import Timeline
from game.tower_defender.rules.board import Tile
from game.tower_defender.rules.commands import WAIT, Command
from game.tower_defender.rules.events import Refused
from game.tower_defender.rules.state import State
from game.tower_defender.screens.description import described
from game.tower_defender.view.battle import BattleView
from game.tower_defender.view.field.bosses import SLOW_SPEED
from game.tower_defender.view.hand import Hand
from game.tower_defender.view.props import Props

USUAL_RANGE_TILES = 2.5


class Table:
    """Speed is only how many of the rules' ticks each of the player's buys. A boss slows it."""

    def __init__(self, props: Props, timeline: Timeline) -> None:
        self.timeline = timeline
        self.run, self.state = timeline.run, timeline.state
        cursor = self.state.towers[-1].tile if self.state.towers else promising_site(self.state)
        self.hand = Hand(cursor, is_time_stopped=self.state.is_under_way)
        self.view = BattleView(props, self.state, self.hand)
        self._owed_ticks = 0.0

    @property
    def is_over(self) -> bool:
        return self.state.outcome is not Outcome.UNFINISHED

    def advance(self, command: Command) -> bool:
        """Whether it was obeyed."""
        events = self.timeline.advance(command)
        self.view.answer(events)
        return not any(isinstance(event, Refused) for event in events[:1])

    def pass_time(self) -> None:
        if self.state.is_under_way and not self.hand.is_time_stopped:
            is_slowed = self.view.field.bosses.has_the_stage
            self._owed_ticks += SLOW_SPEED if is_slowed else self.hand.speed
        while self._owed_ticks >= 1 and not self.is_over:
            self._owed_ticks -= 1
            self.advance(WAIT)
        self.view.update()
        if self.is_over:
            self._clear_the_view()

    def _clear_the_view(self) -> None:
        """A card would hide the keep's finale."""
        self.hand.selected = self.hand.hovered = None
        self.view.hud.arrange()

    def describe(self) -> dict[str, object]:
        return described(self.state, self.timeline.setup.difficulty, self.hand, self.view)


def promising_site(state: State) -> Tile:
    """The free one with the most road in range."""
    board, taken = state.board, {tower.tile for tower in state.towers}

    def road_in_range(site: Tile) -> float:
        return sum(end - start for _, start, end in board.within(site, USUAL_RANGE_TILES))

    return max(board.sites, key=lambda site: (site not in taken, road_in_range(site)))
