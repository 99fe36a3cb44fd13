"""What to do about a kind of peep, given the towers that stand and those in the shop."""

from game.tower_defender.career.packing import cure_for
from game.tower_defender.content.peeps import PeepKind
from game.tower_defender.rules.state import State
from game.tower_defender.rules.trading import choices_for

MOST_ANSWERS = 2


def advice_against(state: State, kind: PeepKind) -> str:
    answers = [name for name in kind.answers if name in state.level.stock]
    built = {tower.kind.name for tower in state.towers}
    untried = [name for name in answers if name not in built]
    cure = cure_for(kind)
    if cure and cure not in answers:
        return f"Pack {cure}, or try {untried[0]}" if untried else f"Pack {cure} to wet it"
    if cure in built:
        return f"Build another {cure}"
    if untried:
        return f"Try {' or '.join(untried[:MOST_ANSWERS])}"
    steps = (_next_step(state, name) for name in answers)
    return next(filter(None, steps), f"Build another {answers[0]}" if answers else "")


def _next_step(state: State, name: str) -> str:
    """For the best of its kind, since that is the one which the player will look at."""
    alike = (tower for tower in state.towers if tower.kind.name == name)
    best = max(alike, key=lambda tower: len(tower.paid))
    if not (choices := choices_for(best)):
        return ""
    return f"Specialise your {name}" if any(choices) else f"Upgrade your {best.name}"
