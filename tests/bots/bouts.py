"""One fight with one boss, from the hydrant before it."""

from functools import cache

from game.small_wiener.content.actions import Ability
from game.small_wiener.content.castle import ARENAS, openings
from game.small_wiener.content.room import Mark
from game.small_wiener.content.stats import EXP_FOR_LEVEL
from game.small_wiener.saves.journey import Journey
from tests.bots import goals
from tests.bots.adventurer import Adventurer
from tests.bots.foresight import copy_of, step

ARENA_OF = {arena.boss: arena for arena in ARENAS}
KITS = {
    "vacuum": {Ability.THRUST_BOOTS},
    "duck": {Ability.REFLECTOR_BLADE},
    "postmaster": {*Ability} - {Ability.DOUBLE_JUMP},
    "duchess": {*Ability} - {Ability.DOUBLE_JUMP},
}
"""The least with which each can be reached."""
LONGEST_TICKS = 5 * 3600


def at_the_door(boss, points=(0, 0, 0, 0, 0)):
    """An adventurer of the lowest level that has those points, just inside the arena."""
    arena = ARENA_OF[boss]
    porch = next(room for room in openings(arena) if room.cells(Mark.HYDRANT) and room.character)
    exp = EXP_FOR_LEVEL[sum(points)]
    journey = Journey(porch.name, points, found=frozenset(KITS[boss]), exp=exp)
    return Adventurer(journey, spends_points=False).reach(goals.into(porch, arena))


def bout(boss, points, make_bot):
    """Gives the state once one of the two has fallen."""
    state = shut_in(boss, points)
    bot, (foe,) = make_bot(state), state.enemies
    while state.art.hp and foe.is_alive and state.tick < LONGEST_TICKS:
        step(state, bot.command())
    return state


def shut_in(boss, points):
    """A state of its own, as the shutters fall."""
    return copy_of(_first_shut_in(boss, points))


@cache
def _first_shut_in(boss, points):
    return at_the_door(boss, points).walk_in().state
