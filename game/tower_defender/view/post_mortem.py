"""What leaked in a battle, why, and what to do about it, in words."""

import math
from collections import defaultdict
from typing import NamedTuple

from game.engine.replay import Outcome
from game.tower_defender.career.advice import advice_against
from game.tower_defender.content.peeps import PeepKind
from game.tower_defender.content.tuning import LIVES_SHARE_FOR_STARS
from game.tower_defender.rules.state import Cause, Leak, State
from game.tower_defender.rules.waves import NO_WAVE

IDLE_CREDITS = 100

REASONS = {
    Cause.FLEW: "Flew over the towers that stay low.",
    Cause.UNSEEN: "Stayed dry, so could not be aimed at.",
    Cause.ARMOUR: "Armour turned the damage aside.",
    Cause.SHIELD: "Its shield held, and grows back.",
    Cause.GUARD: "Guarded by a Bearer's banner.",
    Cause.MENDED: "Mended by a Medic on the way.",
    Cause.UNTOUCHED: "Untouched: no tower was free to fire.",
    Cause.QUICK: "Too quick: out of range too soon.",
    Cause.OUTLASTED: "Outlasted the damage on the way.",
}


class Breach(NamedTuple):
    """All the leaks of one kind of peep."""

    kind: PeepKind
    what: str
    why: str


def breaches_of(state: State) -> list[Breach]:
    """The costliest first, each with its commonest cause."""
    by_kind: dict[PeepKind, list[Leak]] = defaultdict(list)
    for leak in state.leaks:
        by_kind[leak.kind].append(leak)
    breaches = []
    for kind, leaks in sorted(by_kind.items(), key=lambda item: -item[0].lives * len(item[1])):
        causes = [leak.cause for leak in leaks]
        cause = max(causes, key=causes.count)
        left = sum(leak.health_share for leak in leaks if leak.cause is cause) / causes.count(cause)
        reason, advice = REASONS[cause], advice_against(state, kind)
        what = f"{kind.name} ×{len(leaks)}, {_when(leaks)}, {max(left, 0.01):.0%} health left"
        breaches.append(Breach(kind, what, f"{reason} {advice}." if advice else reason))
    return breaches


def lesson_of(state: State) -> str:
    """The one thing most worth doing differently."""
    if not state.level.has_stars:
        return ""
    if state.outcome is Outcome.LOST:
        if not state.towers:
            return "No tower stood in their way."
        was_thrifty = state.credits >= IDLE_CREDITS
        return f"{state.credits} credits were never spent." if was_thrifty else ""
    wanted = [math.ceil(share * state.level.lives) for share in LIVES_SHARE_FOR_STARS]
    return next(
        (f"Keep {lives} lives for another star." for lives in wanted if lives > state.lives), ""
    )


def _when(leaks: list[Leak]) -> str:
    waves = sorted({leak.wave for leak in leaks} - {NO_WAVE})
    if not waves:
        return "sent by you"
    return f"waves {waves[0]} to {waves[-1]}" if len(waves) > 1 else f"wave {waves[0]}"
