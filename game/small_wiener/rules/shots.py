"""Projectiles. A light one yields to a moving dog or a blade; a heavy one only to a parry."""

from game.small_wiener.content.actions import Ability, Action, Gait
from game.small_wiener.content.combat import RETURNED_SHOT_SPEED
from game.small_wiener.content.happenings import What
from game.small_wiener.content.movement import BRISK_SPEED
from game.small_wiener.rules import terrain, wounds
from game.small_wiener.rules.art import defence
from game.small_wiener.rules.body import sign
from game.small_wiener.rules.state import Art, Event, Shot, State


def fly(state: State) -> None:
    state.shots = [shot for shot in state.shots if _move_shot(state, shot)]


def shrugs_off_darts(art: Art) -> bool:
    is_running = art.action is Action.FREE and art.gait is Gait.RUN
    is_moving = art.action is Action.SLIDE or (is_running and abs(art.body.vx) >= BRISK_SPEED)
    return is_moving or art.action is Action.BLOCKSTUN or art.hitbox is not None


def _move_shot(state: State, shot: Shot) -> bool:
    """This, and each `_meet_…`, says whether the shot flies on."""
    shot.x += shot.vx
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
    _hurt_art(state, shot)
    return False


def _meet_heavy_shot(state: State, shot: Shot) -> bool:
    if not _touches_art(state, shot):
        return True
    if state.art.action is not Action.PARRY:
        defence.note_unparried(state)
        _hurt_art(state, shot)
    elif defence.parry(state, shot.x):
        _send_back(state, shot)
    else:
        _tell(state, What.SHOT_BURST, shot)
    return shot.is_returned


def _meet_enemies(state: State, shot: Shot) -> bool:
    for enemy in state.enemies:
        if enemy.can_be_hit and shot.box.overlaps(enemy.body.box):
            kind = shot.kind
            wounds.hurt_enemy(state, enemy, kind.blow, kind.name, sign(shot.vx), (shot.x, shot.y))
            return False
    return True


def _touches_art(state: State, shot: Shot) -> bool:
    return wounds.can_be_hurt(state.art) and shot.box.overlaps(state.art.body.box)


def _hurt_art(state: State, shot: Shot) -> None:
    wounds.hurt_art(state, shot.kind.blow, shot.kind.name, sign(shot.vx), (shot.x, shot.y))


def _send_back(state: State, shot: Shot) -> None:
    shot.vx, shot.is_returned = -sign(shot.vx) * RETURNED_SHOT_SPEED, True
    _tell(state, What.REFLECTED, shot)


def _tell(state: State, what: What, shot: Shot) -> None:
    state.events.append(Event(what, (shot.x, shot.y), sign(shot.vx)))
