"""Art does not stand on whoever he is listening to."""

from game.small_wiener.content.actions import Action
from game.small_wiener.content.room import Mark
from game.small_wiener.rules import terrain
from game.small_wiener.rules.state import State

POLITE_DISTANCE, SHUFFLE_SPEED = 62, 5


def stand_back(state: State) -> None:
    body, room = state.art.body, state.room
    for x, y in room.spots(Mark.CHARACTER) if state.art.action is Action.INTERACT else ():
        too_near = POLITE_DISTANCE - abs(x - body.x)
        step = -body.facing * min(too_near, SHUFFLE_SPEED)
        has_floor = terrain.has_floor(room, body.box_at(body.x - body.facing * body.width, y))
        if too_near > 0 and body.y == y and has_floor:
            terrain.move_across(room, body, step)
