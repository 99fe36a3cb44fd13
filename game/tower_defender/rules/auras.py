"""The effects that some peeps lend to those around them."""

from game.tower_defender.content.peeps import Aura, PeepKind
from game.tower_defender.rules.afflictions import afflict_all
from game.tower_defender.rules.board import Stretch
from game.tower_defender.rules.finding import peeps_on, spot_of
from game.tower_defender.rules.state import Peep, State

Covered = dict[PeepKind, list[Stretch]]
"""The road that each kind's aura has reached so far on this tick."""


def spread_aura(state: State, bearer: Peep, aura: Aura, covered: Covered) -> None:
    """Twice in a tick does no more than once, and would cost as the square of the crowd."""
    kind = bearer.kind
    reached = covered.setdefault(kind, [])
    for stretch in state.board.within(spot_of(bearer), aura.radius_tiles):
        near = peeps_on(state, [_rest_of(stretch, reached) if reached else stretch])
        afflict_all([peep for peep in near if peep.kind is not kind], aura.effect, None, state.tick)
        reached.append(stretch)


def _rest_of(stretch: Stretch, reached: list[Stretch]) -> Stretch:
    """Bearers take their turns from the back, so it is its start that has been reached."""
    route, start, end = stretch
    for other in reached:
        if other.route == route and other.start <= start < other.end:
            start = other.end
    return Stretch(route, start, end)
