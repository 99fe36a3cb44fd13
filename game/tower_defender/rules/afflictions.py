"""Effects taking hold of a peep, fading and ending."""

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
    if _resists(peep, effect):
        return False
    opposites = [other for other in peep.afflictions if other.name in effect.cancels]
    for opposite in opposites:
        del peep.afflictions[opposite]
    if not opposites:
        peep.afflictions[effect] = Affliction(tick + effect.ticks, source)
        peep.suffered += [effect.name] * bool(effect.most_times)
    review(peep, tick)
    return not opposites


def review(peep: Peep, tick: int) -> None:
    """Ends and fades what is due to, and works out what the rest come to."""
    afflictions = peep.afflictions
    for effect in [effect for effect, held in afflictions.items() if held.until_tick <= tick]:
        del afflictions[effect]
        if respite := effect.followed_by:
            afflictions[respite] = Affliction(tick + respite.ticks, None)

    next_tick = NEVER
    for effect, held in afflictions.items():
        changes_tick = _fade(effect, held, tick) if effect.fades else held.until_tick
        next_tick = min(next_tick, changes_tick)
    peep.review_tick = next_tick
    peep.due_tick = min(peep.due_tick, next_tick)
    settle(peep)


def settle(peep: Peep) -> None:
    """Sets all of a peep that follows from its kind and its effects."""
    kind = peep.kind
    suffering = tuple([(effect, held.faded) for effect, held in peep.afflictions.items()])
    peep.traits = traits = traits_of(suffering)
    peep.is_aloft = kind.flies and not traits.ground
    peep.is_hidden = kind.is_cloaked and not traits.reveal
    if traits.recoil:
        speed = -traits.recoil * (1 - kind.weight)
    elif traits.sleep:
        speed = 0
    else:
        speed = kind.tiles_per_second * max(SLOWEST_SHARE, 1 - traits.slow) * (1 + traits.haste)
    peep.pace = speed / TICKS_PER_SECOND


def _resists(peep: Peep, effect: Effect) -> bool:
    names, respite = peep.traits.names, effect.followed_by
    if respite and (effect.name in names or respite.name in names):
        return True
    has_had_enough = 0 < effect.most_times <= peep.suffered.count(effect.name)
    return has_had_enough or effect.name in peep.kind.immune_to


def _fade(effect: Effect, held: Affliction, tick: int) -> int:
    """Gives the tick of its next step. Tweening by steps lets a crowd share its traits."""
    fading_ticks, ticks_left = effect.ticks // 2, held.until_tick - tick
    if ticks_left > fading_ticks:
        return held.until_tick - fading_ticks
    held.faded = 1 - ticks_left / (fading_ticks + TWEEN_STEP_TICKS)
    return min(held.until_tick, tick + TWEEN_STEP_TICKS)
