"""Taking up a saved battle, or as much of it as can still be read."""

from collections.abc import Callable

from game.engine.fields import UnreadableError
from game.engine.replay import Outcome, ReplayError
from game.tower_defender.career.timeline import Timeline, setup_of
from game.tower_defender.rules.setup import level_for
from game.tower_defender.rules.state import State
from game.tower_defender.saves.battles import Battle

NO_SNAPSHOT = "-"
"""Unreadable, as an empty one should be. To a `Timeline`, that would mean a new battle."""


def resumed(battle: Battle, notify: Callable[[str], None]) -> Timeline | None:
    """The save is left as it is, whatever happens here."""
    try:
        setup = setup_of(battle)
        level_for(setup)  # No checkpoint is worth trying on a level that is no more.
    except UnreadableError as error:
        notify(f"Your saved battle cannot be opened: {error}.")
        return None
    trouble = ""
    for snapshot in (battle.snapshot, *(each.snapshot for each in reversed(battle.checkpoints))):
        try:
            timeline = Timeline(setup, snapshot or NO_SNAPSHOT, battle.checkpoints)
            wave = _unfinished(timeline.state).wave
        except (ReplayError, UnreadableError) as error:
            trouble = trouble or str(error.__cause__ or error)
            continue
        if trouble:
            notify(f"Your saved battle is damaged: {trouble}. It resumes before wave {wave + 1}.")
        return timeline
    notify(f"Your saved battle cannot be opened: {trouble}.")
    return None


def rewound(timeline: Timeline, wave: int) -> Timeline | None:
    """None if that moment was damaged while it was stored."""
    try:
        _unfinished((then := timeline.rewound(wave)).state)
    except (ReplayError, UnreadableError):
        return None
    return then if then.state.wave == wave - 1 else None


def _unfinished(state: State) -> State:
    if state.outcome is not Outcome.UNFINISHED or not state.lives:
        raise UnreadableError("it has already ended")
    return state
