"""Parrying, and getting up."""

from game.engine.input import Button
from game.small_wiener.content import combat
from game.small_wiener.content.actions import HITSTUN, KNOCKED_DOWN, Ability, Action
from game.small_wiener.content.frame_data import Phase
from game.small_wiener.content.happenings import What
from game.small_wiener.content.movement import HEIGHT
from game.small_wiener.rules.art.surroundings import fixture_in_reach
from game.small_wiener.rules.body import sign
from game.small_wiener.rules.enemy import Enemy, Shot
from game.small_wiener.rules.hands import LONG_AGO, Gesture
from game.small_wiener.rules.state import AGES, Event, State

_STUNNED = HITSTUN | {Action.BLOCKSTUN}


def threatened_ways(state: State) -> list[int]:
    """The sides from which something that can be parried is coming."""
    body = state.art.body
    blows = [enemy.body.x for enemy in state.enemies if _threatens(enemy, state)]
    shots = [shot.x for shot in state.shots if _is_closing(shot, state)]
    ways = [body.way_to(x) for x in blows + shots]
    # What is straight above or below him is as much on one side as on the other.
    is_plumb = any(abs(x - body.x) < body.width for x in blows + shots)
    return [*ways, -ways[0]] if is_plumb else ways


def judge_parry_request(state: State) -> None:
    """Throws out a request that was only an attack, or that comes during the lockout."""
    art, hands = state.art, state.hands
    if _circle_means_parry(state) and hands.take(Button.CIRCLE):
        hands.ask_for_parry(0, hands.last_pressed(Button.CIRCLE))
    if not hands.wants(Gesture.PARRY):
        return
    # In stun there is no attack that it could be mistaken for.
    could_be_attack = hands.parry_way and art.action not in _STUNNED
    if could_be_attack and hands.parry_way not in threatened_ways(state):
        hands.take(Gesture.PARRY)
        return
    if 0 < (late_ticks := hands.parry_at_tick - art.unparried_at_tick) <= combat.NEAR_MISS_TICKS:
        state.tell(What.PARRIED_LATE, amount=late_ticks)
        art.unparried_at_tick = LONG_AGO
        if late_ticks <= combat.FORGIVEN_LATE_TICKS:
            hands.take(Gesture.PARRY)
            return
    if art.action in KNOCKED_DOWN:
        hands.take(Gesture.PARRY)
    elif art.parry_lockout_ticks:
        hands.take(Gesture.PARRY)
        art.parry_lockout_ticks = max(art.parry_lockout_ticks, combat.MASHING_LOCKOUT_TICKS)
        state.tell(What.PARRY_LOCKED_OUT)


def try_parry(state: State) -> bool:
    art, hands = state.art, state.hands
    if not _can_parry_here(state) or not hands.take(Gesture.PARRY):
        return False
    if hands.parry_way:
        hands.take(Button.SQUARE)
        hands.take(Gesture.DOUBLE_TAP)
    art.body.facing = hands.parry_way or next(iter(threatened_ways(state)), art.body.facing)
    art.begin(Action.PARRY, state.setup.assists.parry_ticks)
    art.parry_age_ticks, art.parry_lockout_ticks = 0, combat.PARRY_LOCKOUT_TICKS
    state.tell(What.RAISED_PARRY)
    return True


def parry(state: State, from_x: float, bounce: float = combat.AIR_PARRY_BOUNCE) -> bool:
    """Something has met his parry. Says whether it was perfect."""
    art, body = state.art, state.art.body
    early_ticks = max(0, art.age_ticks + 1 - state.setup.assists.perfect_parry_ticks)
    body.facing = body.way_to(from_x)
    blade = (body.x + body.facing * body.width * 1.5, body.y - HEIGHT * 0.8)
    state.events.append(Event(What.PARRIED, blade, body.facing, amount=early_ticks))
    if early_ticks:
        state.gain_meter(combat.PARRY_METER)
        state.stop_time(combat.PARRY_HIT_STOP_TICKS)
    else:
        state.events.append(Event(What.PARRIED_PERFECTLY, blade, body.facing))
        state.gain_meter(combat.PERFECT_PARRY_METER)
        state.stop_time(combat.PERFECT_PARRY_HIT_STOP_TICKS)
    if not body.is_grounded:
        body.vy, art.footing.can_cut_jump = -bounce, False
        art.footing.refresh()
    art.begin(Action.PARRIED)
    art.parry_age_ticks, art.parry_lockout_ticks, art.hitstun_ticks = AGES, 0, 0
    art.counterattack_ticks = combat.COUNTERATTACK_TICKS
    return not early_ticks


def note_unparried(state: State) -> None:
    """Something that could have been parried was not: says by how much, if he tried."""
    early_ticks = state.art.parry_age_ticks + 1 - state.setup.assists.parry_ticks
    if 0 < early_ticks <= combat.EARLY_MISS_TICKS:
        state.tell(What.PARRIED_EARLY, amount=early_ticks)
        return
    state.art.unparried_at_tick = state.tick
    hands = state.hands
    first, second = sorted(
        (hands.last_pressed(Button.SQUARE), hands.last_pressed(Button.LEFT, Button.RIGHT))
    )
    is_recent = state.tick - first <= combat.NEAR_MISS_TICKS
    if is_recent and second - first > combat.PARRY_CHORD_TICKS:
        state.tell(What.PRESSED_APART, amount=second - first)


def try_recovery(state: State) -> bool:
    art, hands = state.art, state.hands
    if art.action is Action.TUMBLE and art.age_ticks < combat.RECOVER_AFTER_TICKS:
        return False
    if not (hands.take(Button.CROSS) or hands.take(Button.SQUARE)):
        return False
    art.begin(Action.RECOVER)
    art.body.vy = -combat.RECOVER_HOP
    state.tell(What.RECOVERED)
    return True


def _can_parry_here(state: State) -> bool:
    return state.art.body.is_grounded or state.has(Ability.AIR_PARRY)


def _circle_means_parry(state: State) -> bool:
    if not state.setup.circle_parries or not _can_parry_here(state):
        return False
    is_needed = not state.art.body.is_grounded or fixture_in_reach(state) is not None
    return not is_needed or bool(threatened_ways(state))


def _threatens(enemy: Enemy, state: State) -> bool:
    move, margin = enemy.move, combat.THREAT_MARGIN
    if enemy.phase not in {Phase.STARTUP, Phase.HITBOX} or enemy.is_spent:
        return False
    if move.leap or move.swoop:
        return enemy.body.distance_to(state.art.body) <= combat.SHOT_THREAT_RANGE
    if move.shot and move.shot.is_heavy:
        # From close by, the shot itself comes too late to give any warning.
        body, art = enemy.body, state.art.body
        is_aimed = body.way_to(art.x) == body.facing
        return is_aimed and body.distance_to(art) <= combat.SHOT_THREAT_RANGE
    if not move.reach:
        return False
    swept = enemy.body.reaching(move.reach, move.lunge * move.timing.hitbox + margin)
    return swept._replace(top=swept.top - margin).overlaps(state.art.body.box)


def _is_closing(shot: Shot, state: State) -> bool:
    body = state.art.body
    is_heading_here = (
        sign(body.x - shot.x) == sign(shot.vx) or abs(body.x - shot.x) < 2 * body.width
    )
    is_coming = shot.kind.is_heavy and not shot.is_returned and is_heading_here
    distance = max(abs(body.x - shot.x), abs(body.middle_y - shot.y))
    return is_coming and distance <= combat.SHOT_THREAT_RANGE
