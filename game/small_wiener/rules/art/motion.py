"""Carries on whatever Art is doing, for one tick."""

from collections.abc import Callable
from functools import partial

from game.engine.input import Button
from game.small_wiener.content import combat, movement
from game.small_wiener.content.actions import Action
from game.small_wiener.content.frame_data import Phase
from game.small_wiener.content.happenings import What
from game.small_wiener.rules import rooms, terrain
from game.small_wiener.rules.art import abilities, locomotion, offence
from game.small_wiener.rules.art.posture import settle_posture
from game.small_wiener.rules.body import approach
from game.small_wiener.rules.state import State

_FOLLOWED_BY = {
    Action.PARRY: Action.PARRY_MISS,
    Action.HOOK_THROW: Action.HOOK_FLY,
    Action.DOWN: Action.RISE,
}
_EXIT_SPEEDS = {
    Action.DASH: movement.DASH_EXIT_SPEED,
    Action.SLIDE: movement.CRAWL_SPEED,
    Action.HOOK_FLY: movement.RUN_SPEED,
}


def pass_time(state: State) -> None:
    """It comes before his choice, so that he can act on the very tick that something ends."""
    art = state.art
    art.age_ticks += 1
    while art.phase and art.age_ticks in art.build.skipped_ages(art.attack.timing):
        art.age_ticks += 1
    art.parry_age_ticks += 1
    art.parry_lockout_ticks = max(0, art.parry_lockout_ticks - 1)
    art.counterattack_ticks = max(0, art.counterattack_ticks - 1)
    art.hitstun_ticks = max(0, art.hitstun_ticks - 1)
    if art.age_ticks != art.length_ticks:
        return
    if art.action in _EXIT_SPEEDS:
        art.body.vx = approach(0, art.body.vx, _EXIT_SPEEDS[art.action])
    if art.action is Action.ENTER:
        rooms.go_through_door(state)
    if art.action is Action.ATTACK:
        # An L1 that comes just too late for one attack was not meant for the next.
        state.hands.take(Button.L1)
    otherwise = Action.HURT if art.hitstun_ticks else Action.FREE
    following = _FOLLOWED_BY.get(art.action, otherwise)
    art.begin(following, art.hitstun_ticks if following is Action.HURT else None)


def carry_on(state: State) -> None:
    art = state.art
    settle_posture(state)
    _MOTIONS.get(art.action, _stand_firm)(state)
    was_in_air = not art.body.is_grounded
    locomotion.travel(state)
    if art.action is Action.TUMBLE and art.body.is_grounded:
        art.begin(Action.DOWN)
        state.tell(What.KNOCKED_DOWN)
    elif art.phase is Phase.HITBOX and art.attack.dive and was_in_air and art.body.is_grounded:
        state.tell(What.SLAMMED)


def _coast(drag: float, state: State) -> None:
    body = state.art.body
    body.vx = approach(body.vx, 0, drag)
    body.vy = approach(body.vy, movement.FALL_SPEED, movement.GRAVITY)


def _stand_firm(state: State) -> None:
    _coast(
        movement.RUN_ACCELERATION if state.art.body.is_grounded else movement.MOMENTUM_DRAG, state
    )


def _slide(state: State) -> None:
    _coast(movement.SLIDE_DRAG, state)
    if not state.art.body.is_grounded or not state.art.body.vx:
        state.art.begin(Action.FREE)


def _roll(state: State) -> None:
    _coast(movement.ROLL_DRAG, state)
    body = state.art.body
    for enemy in state.enemies:
        if 0 <= (enemy.body.x - body.x) * body.facing < abs(body.vx):
            state.tell(What.ROLLED_PAST)


def _bark(state: State) -> None:
    _stand_firm(state)
    if state.art.age_ticks == combat.BARK_SOUNDS_AT_TICK:
        offence.sound_bark(state)


def _attack(state: State) -> None:
    art, body, attack = state.art, state.art.body, state.art.attack
    was_out = art.phase is not Phase.STARTUP
    if attack.dive and art.phase is Phase.HITBOX and not body.is_grounded:
        art.age_ticks = attack.timing.startup
    art.phase = attack.timing.phase_at(art.age_ticks)
    if art.phase is Phase.HITBOX and not was_out:
        state.tell(What.SWUNG, name=attack.name)
    if art.phase is Phase.HITBOX and art.touched:
        art.phase = Phase.CONNECT

    if attack.dive and art.phase in {Phase.STARTUP, Phase.HITBOX}:
        body.vx, body.vy = 0, attack.dive if art.phase is Phase.HITBOX else 0
    elif attack.is_aerial:
        locomotion.steer(state, 0 if body.is_grounded else state.hands.way, art.build.run_speed)
        locomotion.fall(state)
    elif art.phase is Phase.RECOVERY:
        _stand_firm(state)
        _keep_off_the_edge(state)
    else:
        body.vx, body.vy = 0 if art.phase is Phase.STARTUP else body.facing * attack.lunge, 0
        _keep_off_the_edge(state)


def _keep_off_the_edge(state: State) -> None:
    body = state.art.body
    if body.is_grounded and not terrain.has_floor(
        state.room, body.box_at(body.x + body.vx, body.y)
    ):
        body.vx = 0


def _parried(state: State) -> None:
    """A bounce can be steered at once."""
    art = state.art
    if art.body.is_grounded:
        _stand_firm(state)
    else:
        locomotion.steer(state, state.hands.way, art.build.run_speed)
        _coast(0, state)


def _hang(_state: State) -> None:
    """The throw holds him where he is, even in the air."""


_MOTIONS: dict[Action, Callable[[State], None]] = {
    Action.FREE: locomotion.roam,
    Action.CLIMB: locomotion.climb,
    Action.ATTACK: _attack,
    Action.SLIDE: _slide,
    Action.ROLL: _roll,
    Action.BACKFLIP: partial(_coast, 0),
    Action.DASH: abilities.dash,
    Action.SNAP: abilities.snap,
    Action.HOOK_THROW: _hang,
    Action.HOOK_FLY: abilities.reel,
    Action.BARK: _bark,
    Action.PARRIED: _parried,
    Action.BLOCKSTUN: partial(_coast, movement.SKID_DRAG),
    Action.HURT: partial(_coast, movement.SKID_DRAG),
    Action.TUMBLE: partial(_coast, 0),
    Action.DOWN: partial(_coast, movement.SKID_DRAG),
}
