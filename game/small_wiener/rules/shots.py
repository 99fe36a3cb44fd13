"""Projectiles. A light one yields to a moving dog or a blade; a heavy one only to a parry."""

from game.small_wiener.content import combat
from game.small_wiener.content.actions import Ability, Action, Gait
from game.small_wiener.content.happenings import What
from game.small_wiener.content.movement import BRISK_SPEED
from game.small_wiener.rules import terrain, wounds
from game.small_wiener.rules.art import defence
from game.small_wiener.rules.body import Box, sign, toward
from game.small_wiener.rules.enemy import Shot
from game.small_wiener.rules.state import Art, Event, State


def fly(state: State) -> None:
    state.shots = [shot for shot in state.shots if _move_shot(state, shot)]


def shrugs_off_darts(art: Art) -> bool:
    is_running = art.action is Action.FREE and art.gait is Gait.RUN
    is_moving = art.action is Action.SLIDE or (is_running and abs(art.body.vx) >= BRISK_SPEED)
    return is_moving or art.action is Action.BLOCKSTUN or art.hitbox is not None


def _move_shot(state: State, shot: Shot) -> bool:
    """This, and each `_meet_…`, says whether the shot flies on."""
    if shot.hangs_ticks:
        shot.hangs_ticks -= 1
        return True
    shot.vy += shot.gravity
    shot.x, shot.y = shot.x + shot.vx, shot.y + shot.vy
    if not (0 <= shot.x <= state.room.width and 0 <= shot.y <= state.room.height):
        return False
    if terrain.is_stone_at(state.room, shot.x, shot.y):
        _tell(state, What.SHOT_BURST, shot)
        return False
    if shot.is_returned:
        return _meet_enemies(state, shot)
    return _meet_heavy_shot(state, shot) if shot.kind.is_heavy else _meet_dart(state, shot)


def _meet_dart(state: State, shot: Shot) -> bool:
    art, hitbox = state.art, state.art.hitbox
    if hitbox and hitbox.overlaps(shot.box):
        if art.attack.is_blade and state.has(Ability.REFLECTOR_BLADE):
            _send_back(state, shot)
        else:
            _tell(state, What.CUT, shot)
        return shot.is_returned
    # One that has begun to pass through him goes on through, even if he stops.
    if shot.has_grazed or not _touches_art(state, shot):
        return True
    if shrugs_off_darts(art) or wounds.is_dodging(art):
        shot.has_grazed = True
        _tell(state, What.GRAZED, shot)
        return True
    if art.action is Action.PARRY:
        _tell(state, What.PARRIED_A_DART, shot)
    _hurt_art(state, shot)
    return False


def _meet_heavy_shot(state: State, shot: Shot) -> bool:
    is_parrying = state.art.action is Action.PARRY
    reach = combat.AIR_PARRY_REACH if is_parrying and not state.art.body.is_grounded else 0
    if not _touches_art(state, shot, reach):
        return True
    if not is_parrying:
        defence.note_unparried(state)
        _hurt_art(state, shot)
    elif defence.parry(state, shot.x, combat.SHOT_BOUNCE):
        _send_back(state, shot)
    else:
        _tell(state, What.SHOT_BURST, shot)
    return shot.is_returned


def _meet_enemies(state: State, shot: Shot) -> bool:
    for enemy in state.enemies:
        if enemy.can_be_hit and shot.box.overlaps(enemy.body.box):
            hit = Event(What.HIT, (shot.x, shot.y), _way_of(shot), shot.kind.name)
            if enemy.kind.is_boss and shot.kind.is_heavy:
                wounds.stagger(enemy, shot.kind.blow.stun_ticks)
            percent = combat.RETURNED_DAMAGE_PERCENT if enemy.kind.hp else 100
            wounds.hurt_enemy(state, enemy, shot.kind.blow, hit, percent)
            return False
    return True


def _touches_art(state: State, shot: Shot, reach: int = 0) -> bool:
    box = Box.around((shot.x, shot.y), shot.kind.radius + reach)
    return wounds.can_be_hurt(state.art) and box.overlaps(state.art.body.box)


def _hurt_art(state: State, shot: Shot) -> None:
    wounds.hurt_art(state, shot.kind.blow, shot.kind.name, _way_of(shot), (shot.x, shot.y))


def _send_back(state: State, shot: Shot) -> None:
    back = shot.source.middle if shot.source else (shot.x - sign(shot.vx), shot.y)
    shot.vx, shot.vy = toward((shot.x, shot.y), back, combat.RETURNED_SHOT_SPEED)
    shot.gravity, shot.is_returned = 0, True
    _tell(state, What.REFLECTED, shot)


def _tell(state: State, what: What, shot: Shot) -> None:
    state.events.append(Event(what, (shot.x, shot.y), _way_of(shot)))


def _way_of(shot: Shot) -> int:
    return sign(shot.vx) or 1
