"""The cannons and blowpipes that are set into the walls. They keep time, whoever is there."""

from collections.abc import Iterator

from game.small_wiener.content.happenings import What
from game.small_wiener.content.machinery import GUN_WINDS_UP_TICKS, GUNS, Gun
from game.small_wiener.content.room import TILE, Room
from game.small_wiener.rules import terrain
from game.small_wiener.rules.enemy import Shot
from game.small_wiener.rules.quest import Quest
from game.small_wiener.rules.state import Event, State

CLEAR_OF_ART = 4 * TILE


def guns_in(room: Room) -> Iterator[tuple[Gun, tuple[int, int]]]:
    return (
        (gun, at) for mark, gun in GUNS.items() if room.cells(mark) for at in room.middles(mark)
    )


def fire(state: State, quest: Quest) -> None:
    for gun, at in guns_in(quest.stay.room):
        to_go = -quest.stay.ticks % gun.cycle_ticks
        if to_go == GUN_WINDS_UP_TICKS:
            state.events.append(Event(What.GUN_WOUND_UP, at, gun.way, gun.shot.name))
        elif not to_go:
            state.shots.append(Shot(gun.shot, *at, gun.way * gun.shot.speed))
            state.events.append(Event(What.GUN_FIRED, at, gun.way, gun.shot.name))


def shots_in_flight(state: State) -> list[Shot]:
    """As he comes into a room: its guns have been firing all along, but none has him cornered."""
    room, body, shots = state.room, state.art.body, []
    for gun, (gun_x, y) in guns_in(room):
        speed = gun.way * gun.shot.speed
        x: float = gun_x
        while 0 < x < room.width and terrain.is_in_sight(room, (gun_x, y), (x, y)):
            if max(abs(x - body.x), abs(y - body.y)) > CLEAR_OF_ART:
                shots.append(Shot(gun.shot, x, y, speed))
            x += speed * gun.cycle_ticks
    return shots
