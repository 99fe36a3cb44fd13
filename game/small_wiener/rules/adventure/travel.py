"""Going from room to room of the castle, and who is found there."""

from game.small_wiener.content.bestiary import BESTIARY
from game.small_wiener.content.bosses import BOSSES
from game.small_wiener.content.castle import room_at
from game.small_wiener.content.happenings import What
from game.small_wiener.content.movement import HEIGHT
from game.small_wiener.content.room import SHUTTER, Mark, Room
from game.small_wiener.rules import wounds
from game.small_wiener.rules.adventure import guns, machinery
from game.small_wiener.rules.enemy import Condition, Enemy
from game.small_wiener.rules.quest import Quest, Stay
from game.small_wiener.rules.state import State


def cross_edges(state: State, quest: Quest) -> None:
    """He keeps his speed and whatever he is doing, so a ladder or a dash goes on."""
    art, body, room = state.art, state.art.body, state.room
    # Not his middle, which moves when he crouches.
    waist_y = body.y - HEIGHT / 2
    if 0 <= body.x < room.width and 0 <= waist_y < room.height:
        return
    left, top = room.origin
    beyond = room_at(left + body.x, top + waist_y)
    right, down = left - beyond.origin[0], top - beyond.origin[1]
    body.x, body.y = body.x + right, body.y + down
    art.goal = (art.goal[0] + right, art.goal[1] + down)
    enter(state, quest, beyond)


def enter(state: State, quest: Quest, room: Room) -> None:
    """Art's body must be in its place already."""
    journey = quest.journey
    quest.stay = Stay(room)
    if room.name not in journey.visited:
        quest.journey = journey._replace(visited=journey.visited | {room.name})
    machinery.reshape(state, quest)
    state.art.target = None
    state.enemies = _garrison(quest, room, state.art.body.x)
    state.shots = guns.shots_in_flight(state)
    state.tell(What.ENTERED, name=room.name)


def _garrison(quest: Quest, room: Room, art_x: float) -> list[Enemy]:
    kinds = {**BESTIARY, Mark.BOSS: BOSSES[room.boss]} if room.boss else BESTIARY
    enemies = [
        Enemy.posted(kind, post, facing=1 if art_x > post.x else -1)
        for letter, kind in kinds.items()
        for post in room.spots(letter)
        if room.cells(SHUTTER) or (room.name, post) not in quest.slain
    ]
    if room.name not in quest.journey.cleared:
        return enemies
    bosses = [enemy for enemy in enemies if enemy.kind.is_boss]
    for boss in bosses:
        boss.become(Condition.DEFEATED)
        boss.hp, boss.age_ticks = 0, wounds.LIES_STILL_AFTER_TICKS
    return bosses
