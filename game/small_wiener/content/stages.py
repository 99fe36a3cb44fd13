"""Where the move list's performances begin."""

from typing import NamedTuple

from game.small_wiener.content.actions import Ability
from game.small_wiener.content.room import Room
from game.small_wiener.content.rooms import BELFRY, HALL


class Stage(NamedTuple):
    """Art's feet are at (`column`, `row`), in tiles, and his meter is full."""

    column: float
    row: int = 17
    dummy: str = "stand"
    ability: Ability | None = None
    room: Room = HALL


BESIDE_THE_DUMMY = Stage(25.4)
A_RUN_FROM_THE_DUMMY = Stage(20)
OPEN_FLOOR = Stage(30.5)
UNDER_THE_ANCHOR = Stage(35, ability=Ability.GRAPPLING_HOOK)
ON_A_PLATFORM = Stage(10.5, 14)
AT_THE_LADDER = Stage(39)
IN_THE_SHAFT = Stage(67, 28, room=BELFRY)
BEFORE_THE_TUNNEL = Stage(31, 28, room=BELFRY)
UNDER_THE_AXE = Stage(24.6, dummy="swing")
UNDER_FIRE = Stage(21, dummy="heavy")
