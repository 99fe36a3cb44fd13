"""The end of a tick of the adventure, from top to bottom."""

from game.small_wiener.rules.adventure import (
    checkpoints,
    fights,
    growth,
    guns,
    hazards,
    machinery,
    manners,
    style,
    travel,
)
from game.small_wiener.rules.quest import Quest
from game.small_wiener.rules.state import State


def follow(state: State, quest: Quest) -> None:
    quest.stay.ticks += 1
    guns.fire(state, quest)
    machinery.work(state, quest)
    hazards.harm(state, quest)
    style.judge(state, quest)
    # Before a death is, so that a last blow struck while dying still counts.
    fights.settle(state, quest)
    if not quest.is_helpless and state.art.hp:
        manners.stand_back(state)
        growth.pick_up(state, quest)
        checkpoints.mark(state, quest)
        travel.cross_edges(state, quest)
    checkpoints.count_down(state, quest)
