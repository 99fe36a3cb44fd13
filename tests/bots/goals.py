"""What the pathfinder can be asked for, and states to ask from."""

from game.small_wiener.content.actions import Action
from game.small_wiener.content.castle import openings
from game.small_wiener.content.room import TILE, Mark
from game.small_wiener.rules.adventure import travel
from game.small_wiener.rules.adventure.checkpoints import set_out
from game.small_wiener.rules.art.surroundings import is_at
from game.small_wiener.rules.quest import Place
from game.small_wiener.rules.setup import Setup
from game.small_wiener.saves.journey import Journey
from tests.bots.pathfinder import Goal


def into(room, beyond):
    return Goal(tuple(openings(room)[beyond]), lambda state: state.quest.stay.room is beyond)


def the_prize(room):
    return Goal(room.cells(Mark.PRIZE), lambda state: room.prize in state.quest.journey.found)


def beside(room, mark):
    def is_met(state):
        return state.art.action is Action.FREE and is_at(state, mark, TILE / 2)

    return Goal(room.cells(mark), is_met)


def the_switch(cell, at):
    column, row = cell
    beside = tuple((column + n, row) for n in (-4, 4))
    return Goal(beside, lambda state: at in state.quest.stay.switches)


def standing_on(cells):
    """Any of these tiles of air, each of which has a floor."""
    cells = frozenset(cells)

    def is_met(state):
        body = state.art.body
        return body.is_grounded and (body.x // TILE, body.y // TILE - 1) in cells

    return Goal(tuple(sorted(cells)), is_met)


def placed(room, cell, journey=Journey(), setup=Setup()):  # noqa: B008
    """A state in which he is in that tile. It is for asking what could happen, not for replays."""
    state = set_out(setup, journey, is_rush=False)
    body, (column, row) = state.art.body, cell
    body.x, body.y = (column + 0.5) * TILE, (row + 1) * TILE
    state.quest.safe_place = Place(room, body.x, body.y)
    travel.enter(state, state.quest, room)
    return state
