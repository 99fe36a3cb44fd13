"""L1: meter buys the end of whatever he is doing, and nothing else."""

from game.engine.input import Button
from game.small_wiener.content import combat
from game.small_wiener.content.actions import HITSTUN, Action
from game.small_wiener.content.happenings import What
from game.small_wiener.rules.state import Art, State


def cost_of_time_cancel(art: Art) -> int | None:
    """None when there is nothing to cancel."""
    if art.phase:
        return combat.TIME_CANCEL_COSTS[art.phase]
    if art.action in HITSTUN or art.hitstun_ticks:
        return combat.TIME_CANCEL_HITSTUN_COST
    return None if art.action in {Action.FREE, Action.CLIMB} else combat.TIME_CANCEL_OTHER_COST


def try_time_cancel(state: State) -> bool:
    art, cost = state.art, cost_of_time_cancel(state.art)
    if cost is None or not state.hands.wants(Button.L1, combat.TIME_CANCEL_BUFFER_TICKS):
        return False
    state.hands.take(Button.L1)
    if art.meter < cost:
        state.tell(What.LACKED_METER, amount=cost)
        return False
    art.meter -= cost
    state.tell(What.TIME_CANCELLED, name=art.phase or art.action, amount=cost)
    art.begin(Action.FREE)
    art.hitstun_ticks = 0
    return True
