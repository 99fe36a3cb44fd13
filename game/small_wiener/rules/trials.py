"""Ticks off a trial's steps as their events come."""

from game.small_wiener.content.happenings import What
from game.small_wiener.content.trials import TRIALS
from game.small_wiener.rules.state import State


def is_cleared(state: State) -> bool:
    trial = TRIALS.get(state.setup.trial)
    return trial is not None and state.trial_steps_done == len(trial.steps)


def follow_trial(state: State) -> None:
    trial = TRIALS.get(state.setup.trial)
    for event in tuple(state.events):
        if trial is None or is_cleared(state):
            return
        step = trial.steps[state.trial_steps_done]
        if event.what is step.what and step.name in {"", event.name}:
            state.trial_steps_done += 1
            what = What.TRIAL_CLEARED if is_cleared(state) else What.TRIAL_ADVANCED
            state.tell(what, amount=state.trial_steps_done)
        elif event.what in trial.spoilt_by and state.trial_steps_done:
            state.tell(What.TRIAL_SLIPPED, amount=state.trial_steps_done + 1)
            state.trial_steps_done = 0
