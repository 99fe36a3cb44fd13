"""Square and Triangle: which attack starts, and what may follow it."""

from collections.abc import Sequence

from game.engine.input import Button
from game.small_wiener.content import attacks, combat
from game.small_wiener.content.actions import Ability, Action
from game.small_wiener.content.attacks import ATTACKS, Aim, Attack
from game.small_wiener.content.frame_data import Phase
from game.small_wiener.content.happenings import What
from game.small_wiener.content.movement import BRISK_SPEED
from game.small_wiener.rules.art.posture import can_stand
from game.small_wiener.rules.enemy import Enemy
from game.small_wiener.rules.hands import Gesture
from game.small_wiener.rules.state import Art, State


def try_attack(state: State) -> bool:
    if not state.hands.take(Button.SQUARE):
        return False
    art = state.art
    if art.counterattack_ticks and art.meter >= combat.COUNTERATTACK_COST:
        art.meter -= combat.COUNTERATTACK_COST
        _start(state, attacks.COUNTERATTACK, turns=False)
    elif _is_sliding_in(state):
        _start(state, attacks.SLIDE_ATTACK, turns=False)
    else:
        _start(state, _pick(state, attacks.OPENERS, state.hands.square_aim) or attacks.LOW)
    return True


def try_gatling(state: State) -> bool:
    art, hands = state.art, state.hands
    unused = _following(art.chain)
    if hands.wants(Button.SQUARE) and (attack := _pick_gatling(state, unused)):
        hands.take(Button.SQUARE)
        _start(state, attack, after=art.chain, turns=False)
        return True
    if attacks.GRAB in unused and art.body.is_grounded and hands.take(Button.TRIANGLE):
        _start(state, attacks.GRAB, after=art.chain, turns=False)
        return True
    return False


def try_afterthought(state: State) -> bool:
    """An attack never waits to see whether a direction is coming, so the direction corrects it."""
    art, hands, before = state.art, state.hands, state.art.chain[:-1]
    choices = _following(before)
    if not hands.take(Gesture.AFTERTHOUGHT) or art.attack not in choices:
        return False
    if not before and art.body.is_grounded and not art.target:
        art.body.facing = hands.way or art.body.facing
    aimed = _pick(state, choices, hands.square_aim)
    if not aimed or aimed.aim is art.attack.aim:
        return False
    _start(state, aimed, after=before, turns=False)
    return True


def try_grab(state: State) -> bool:
    enemy = state.hands.wants(Button.TRIANGLE) and enemy_to_grab(state)
    if not enemy:
        return False
    state.hands.take(Button.TRIANGLE)
    state.art.body.facing = state.art.body.way_to(enemy.body.x)
    _start(state, attacks.GRAB, turns=False)
    return True


def enemy_to_grab(state: State) -> Enemy | None:
    body = state.art.body
    beside = (
        enemy
        for enemy in state.enemies
        if enemy.can_be_hit
        and abs(enemy.body.x - body.x) <= combat.GRAB_RANGE + enemy.body.width / 2
        and abs(enemy.body.y - body.y) < body.height
    )
    return next(beside, None) if body.is_grounded else None


def try_bark(state: State) -> bool:
    if not state.hands.take(Button.TRIANGLE):
        return False
    state.art.begin(Action.BARK)
    return True


def sound_bark(state: State) -> None:
    body = state.art.body
    is_heard = any(body.distance_to(enemy.body) <= combat.BARK_RANGE for enemy in state.enemies)
    state.tell(What.BARKED, amount=combat.BARK_METER * is_heard)
    state.gain_meter(combat.BARK_METER * is_heard)


def refund(art: Art) -> None:
    """A second parry begins with Square, which must not be charged as a counterattack."""
    if art.attack is attacks.COUNTERATTACK:
        art.meter = min(combat.FULL_METER, art.meter + combat.COUNTERATTACK_COST)


def _is_sliding_in(state: State) -> bool:
    art, aim = state.art, state.hands.square_aim
    is_about_to = aim is Aim.DOWN and abs(art.body.vx) >= BRISK_SPEED and not art.target
    return art.body.is_grounded and (art.action is Action.SLIDE or is_about_to)


def _following(chain: tuple[str, ...]) -> Sequence[Attack]:
    if not chain:
        return attacks.OPENERS
    return [ATTACKS[name] for name in ATTACKS[chain[-1]].gatlings if name not in chain]


def _pick_gatling(state: State, unused: Sequence[Attack]) -> Attack | None:
    aimed = _pick(state, unused, state.hands.square_aim)
    if aimed or not state.art.body.is_grounded:
        return aimed
    # The thumb may still be where the last attack needed it.
    return _pick(state, unused, Aim.LEVEL)


def _pick(state: State, choices: Sequence[Attack], aim: Aim) -> Attack | None:
    in_air = not state.art.body.is_grounded
    has_room = in_air or can_stand(state)
    for attack in choices:
        fits = attack.is_aerial == in_air and (has_room or attack.is_low)
        if fits and attack.is_blade and attack.aim is aim:
            slams = attack is attacks.AIR_DOWN and state.has(Ability.MAGNETIC_BOOTS)
            chosen = attacks.SLAM if slams else attack
            if state.art.action is not Action.ATTACK or chosen.name not in state.art.chain:
                return chosen
    return None


def _start(
    state: State, attack: Attack, after: tuple[str, ...] = (), *, turns: bool = True
) -> None:
    art, body, hands = state.art, state.art.body, state.hands
    if art.target:
        body.facing = body.way_to(art.target.body.x)
    elif turns:
        body.facing = hands.way or body.facing
    art.begin(Action.ATTACK, attack.timing.total)
    art.attack, art.phase, art.touched = attack, Phase.STARTUP, []
    art.chain = (*after, attack.name)
    art.counterattack_ticks = art.footing.down_held_ticks = 0
    # Only a Cross that came after the attack's own button takes it back.
    if hands.last_pressed(Button.CROSS) < hands.last_pressed(Button.SQUARE, Button.TRIANGLE):
        hands.take(Button.CROSS)
