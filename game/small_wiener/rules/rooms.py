"""Going between the training rooms, and who is found there."""

from game.small_wiener.content import movement
from game.small_wiener.content.dummies import DUMMIES
from game.small_wiener.content.happenings import What
from game.small_wiener.content.room import Mark
from game.small_wiener.content.rooms import ROOMS
from game.small_wiener.rules.body import Body
from game.small_wiener.rules.enemy import Enemy
from game.small_wiener.rules.state import State


def art_standing_at(x: float, y: float) -> Body:
    return Body(x, y, movement.WIDTH, movement.HEIGHT)


def go_through_door(state: State) -> None:
    state.room = ROOMS[state.room.door_to]
    (door,) = state.room.spots(Mark.DOOR)
    state.art.body = art_standing_at(*door)
    stand_dummies(state)
    state.tell(What.ENTERED)


def stand_dummies(state: State) -> None:
    kind = DUMMIES[state.setup.dummy]
    state.shots = []
    state.enemies = [Enemy.posted(kind, spot) for spot in state.room.spots(Mark.DUMMY)]
