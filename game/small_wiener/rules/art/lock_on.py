"""R1: he keeps his eye on the nearest enemy."""

from game.engine.input import Button
from game.small_wiener.content.happenings import What
from game.small_wiener.content.movement import LOCK_RANGE
from game.small_wiener.rules.enemy import Enemy
from game.small_wiener.rules.hands import Gesture
from game.small_wiener.rules.state import State


def update_lock(state: State) -> None:
    art, hands = state.art, state.hands
    was_locked = art.target is not None
    if state.setup.lock_toggles:
        wants_lock = was_locked != hands.take(Button.R1)
    else:
        wants_lock = Button.R1 in hands.held

    def distance(enemy: Enemy) -> float:
        return art.body.distance_to(enemy.body)

    def remoteness(enemy: Enemy) -> float:
        """One on his own floor matters more than one on a shelf."""
        return distance(enemy) + 2 * abs(enemy.body.y - art.body.y)

    def is_in_range(enemy: Enemy) -> bool:
        return enemy.is_alive and (enemy.kind.is_boss or distance(enemy) <= LOCK_RANGE)

    in_range = list(filter(is_in_range, state.enemies)) if wants_lock else []
    if art.target not in in_range:
        art.target = min(in_range, key=remoteness, default=None)
    if was_locked != (art.target is not None):
        state.tell(What.LOCKED_OFF if was_locked else What.LOCKED_ON)

    # It is used up even with no lock, so that it cannot turn the next jump into a dash.
    if art.body.is_grounded and hands.take(Gesture.DOUBLE_TAP):
        art.runs_while_locked = True
    if not art.target or hands.way != hands.tapped_way:
        art.runs_while_locked = False
