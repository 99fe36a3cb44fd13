"""Standing or on all fours. Where there is no room to stand, he stays low whatever he does."""

from game.small_wiener.content.actions import LOW_ACTIONS, Action
from game.small_wiener.content.movement import HEIGHT, LOW_HEIGHT
from game.small_wiener.rules import terrain
from game.small_wiener.rules.state import State


def can_stand(state: State) -> bool:
    body = state.art.body
    return not terrain.is_blocked(state.room, body.box._replace(top=body.y - HEIGHT))


def settle_posture(state: State) -> None:
    art = state.art
    if art.action is Action.FREE:
        wants_low = art.body.is_grounded and state.hands.vertical > 0
    else:
        wants_low = art.attack.is_low if art.phase else art.action in LOW_ACTIONS
    art.body.height = LOW_HEIGHT if wants_low or not can_stand(state) else HEIGHT
