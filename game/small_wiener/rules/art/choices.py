"""What Art may start from each thing that he can be doing. The first to succeed is the one."""

from collections.abc import Callable, Sequence

from game.engine.input import Button
from game.small_wiener.content.actions import Action
from game.small_wiener.content.combat import FREE_CANCEL_TICKS
from game.small_wiener.content.frame_data import Phase
from game.small_wiener.rules.art import abilities, defence, footwork, offence, surroundings
from game.small_wiener.rules.art.time_cancel import try_time_cancel
from game.small_wiener.rules.state import Art, State

Attempt = Callable[[State], bool]

_WHEN_FREE: Sequence[Attempt] = (
    defence.try_parry,
    footwork.try_drop,
    footwork.try_dodge,
    footwork.try_jump,
    offence.try_attack,
    offence.try_grab,
    abilities.try_hook,
    offence.try_bark,
    abilities.try_dash,
    surroundings.try_interact,
    surroundings.try_door,
    footwork.try_ladder,
    footwork.try_slide,
)

_DURING: dict[Action, Sequence[Attempt]] = {
    Action.FREE: _WHEN_FREE,
    Action.PARRIED: _WHEN_FREE,
    Action.CLIMB: (
        footwork.try_leaving_ladder,
        footwork.try_jump,
        offence.try_attack,
        abilities.try_hook,
    ),
    Action.SLIDE: (
        footwork.try_drop,
        footwork.try_jump,
        offence.try_attack,
        footwork.try_ladder_from_slide,
    ),
    Action.DASH: (defence.try_parry, offence.try_attack),
    Action.HOOK_FLY: (abilities.try_letting_go,),
    Action.BLOCKSTUN: (defence.try_parry, footwork.try_dodge),
    Action.HURT: (defence.try_parry,),
    Action.TUMBLE: (defence.try_recovery,),
    Action.DOWN: (defence.try_recovery,),
}

_EARLY_IN_GROUND_STARTUP = (
    defence.try_parry,
    footwork.try_dodge,
    footwork.try_jump,
    offence.try_afterthought,
)
_EARLY_IN_AIR_STARTUP = (defence.try_parry, offence.try_afterthought)
_AFTER_CONTACT = (offence.try_gatling,)


def choose(state: State) -> None:
    defence.judge_parry_request(state)
    if try_time_cancel(state):
        return
    art = state.art
    if art.phase and art.touched and art.body.is_grounded:
        # Whoever means to jump after a launched enemy need not time it.
        state.hands.keep_while_held(Button.CROSS)
    is_taking_back = art.phase is Phase.STARTUP
    if any(attempt(state) for attempt in _open_to(art)) and is_taking_back:
        offence.refund(art)


def _open_to(art: Art) -> Sequence[Attempt]:
    if art.phase is Phase.STARTUP and art.age_ticks <= FREE_CANCEL_TICKS:
        return _EARLY_IN_GROUND_STARTUP if art.body.is_grounded else _EARLY_IN_AIR_STARTUP
    if art.action is Action.ATTACK and art.touched:
        return _AFTER_CONTACT
    return _DURING.get(art.action, ())
