"""Effects taking hold of a peep, fading and ending."""

import math
from collections.abc import Iterable

from game.engine.pacer import TICKS_PER_SECOND
from game.tower_defender.content.effects import Effect
from game.tower_defender.content.tuning import SLOWEST_SHARE, TWEEN_STEP_TICKS
from game.tower_defender.rules.state import NEVER, Affliction, Peep, Tower
from game.tower_defender.rules.traits import traits_of


def afflict(peep: Peep, effect: Effect, source: Tower | None, tick: int) -> bool:
    """Whether it took hold."""
    held = peep.afflictions.get(effect)
    if held and not held.faded and not effect.followed_by:
        # By far the commonest case, and it changes no trait.
        held.until_tick, held.source = tick + effect.ticks, source
        return True
    if effect.name in peep.kind.untouched_by or is_spared(peep, effect):
        return False
    if opposites := effect.cancels and [e for e in peep.afflictions if e.name in effect.cancels]:
        for opposite in opposites:
            del peep.afflictions[opposite]
    else:
        peep.afflictions[effect] = Affliction(tick + effect.ticks, source)
        if effect.most_times:
            peep.suffered.append(effect.name)
    _age(peep, tick)
    settle(peep)
    return not opposites


def afflict_all(peeps: Iterable[Peep], effect: Effect, source: Tower | None, tick: int) -> None:
    """As `afflict` does to each, without a call for all those that have the effect already."""
    until_tick, is_renewable = tick + effect.ticks, not effect.followed_by
    for peep in peeps:
        if is_renewable and (held := peep.afflictions.get(effect)) and not held.faded:
            held.until_tick, held.source = until_tick, source
        else:
            afflict(peep, effect, source, tick)


def review(peep: Peep, tick: int) -> None:
    """Often nothing comes of it, because what was due to end has been renewed."""
    if _age(peep, tick):
        settle(peep)


def settle(peep: Peep) -> None:
    """Sets all of a peep that follows from its kind and its effects."""
    kind, afflictions = peep.kind, peep.afflictions
    fadings = tuple([held.faded for held in afflictions.values()])
    peep.traits = traits = traits_of(tuple(afflictions), fadings)
    peep.is_aloft = kind.flies and not traits.ground
    peep.is_hidden = kind.is_cloaked and not traits.reveal
    if traits.recoil:
        speed = -traits.recoil * (1 - kind.weight)
    elif traits.sleep:
        speed = 0
    else:
        speed = kind.tiles_per_second * max(SLOWEST_SHARE, 1 - traits.slow) * (1 + traits.haste)
    peep.pace = speed / TICKS_PER_SECOND


def is_spared(peep: Peep, effect: Effect) -> bool:
    """Whether it has suffered the effect too lately, or too often, to suffer it again."""
    if not (respite := effect.followed_by):
        return False
    is_too_soon = effect.name in peep.traits.names or respite.name in peep.traits.names
    return is_too_soon or 0 < effect.most_times <= peep.suffered.count(effect.name)


def _age(peep: Peep, tick: int) -> bool:
    """Ends and fades the effects that are due to, and says whether there were any."""
    afflictions, next_tick, has_changed = peep.afflictions, NEVER, False
    for effect, held in afflictions.copy().items():
        changes_tick = held.until_tick
        if changes_tick <= tick:
            del afflictions[effect]
            has_changed = True
            if not (respite := effect.followed_by):
                continue
            changes_tick = tick + respite.ticks
            afflictions[respite] = Affliction(changes_tick, None)
        elif effect.fades:
            faded, changes_tick = held.faded, _fade(effect, held, tick)
            has_changed |= held.faded != faded
        if changes_tick < next_tick:
            next_tick = changes_tick
    peep.review_tick = next_tick
    if next_tick < peep.due_tick:
        peep.due_tick = next_tick
    return has_changed


def _fade(effect: Effect, held: Affliction, tick: int) -> int:
    """Gives the tick of its next step. Tweening by steps lets a crowd share its traits."""
    fading_ticks, ticks_left = effect.ticks // 2, held.until_tick - tick
    if ticks_left > fading_ticks:
        return held.until_tick - fading_ticks
    steps = math.ceil(fading_ticks / TWEEN_STEP_TICKS)
    steps_left = math.ceil(ticks_left / TWEEN_STEP_TICKS)
    held.faded = 1 - steps_left / (steps + 1)
    return held.until_tick - (steps_left - 1) * TWEEN_STEP_TICKS
