"""Doors, and the things that Circle works."""

from game.engine.input import Button
from game.small_wiener.content.actions import Action
from game.small_wiener.content.happenings import What
from game.small_wiener.content.movement import ARMS_REACH
from game.small_wiener.content.room import Mark
from game.small_wiener.rules.art.footwork import could_be_aiming
from game.small_wiener.rules.state import Event, State

_USES = {
    Mark.LEVER: What.PULLED_LEVER,
    Mark.HYDRANT: What.DRANK,
    Mark.BELL: What.RANG_BELL,
    Mark.CHARACTER: What.TALKED,
}
"""What comes of each is up to the training room, or the adventure."""


def is_at(state: State, mark: str, within: float = ARMS_REACH) -> bool:
    body = state.art.body
    spots = state.room.spots(mark)
    return any(abs(spot.x - body.x) <= within and spot.y == body.y for spot in spots)


def fixture_in_reach(state: State) -> Mark | None:
    """A trial's room is not to be changed."""
    if state.setup.trial:
        return None
    return next((mark for mark in _USES if is_at(state, mark, _reach_of(mark))), None)


def _reach_of(mark: Mark) -> int:
    return 3 * ARMS_REACH if mark is Mark.CHARACTER else ARMS_REACH


def is_at_door(state: State) -> bool:
    return not state.setup.trial and is_at(state, Mark.DOOR)


def try_interact(state: State) -> bool:
    mark = state.hands.wants(Button.CIRCLE) and fixture_in_reach(state)
    if not mark:
        return False
    state.hands.take(Button.CIRCLE)
    body = state.art.body
    spot = min(state.room.spots(mark), key=lambda spot: abs(spot.x - body.x))
    state.art.begin(Action.INTERACT)
    body.facing = body.way_to(spot.x)
    state.events.append(Event(_USES[mark], spot))
    return True


def try_door(state: State) -> bool:
    if not state.hands.wants(Button.UP) or could_be_aiming(state) or not is_at_door(state):
        return False
    state.hands.take(Button.UP)
    state.art.begin(Action.ENTER)
    state.tell(What.OPENED_DOOR)
    return True
