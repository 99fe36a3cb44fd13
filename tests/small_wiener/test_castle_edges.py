"""Every exit and every hydrant, with the household at its posts."""

from itertools import pairwise

import pytest

from game.small_wiener.content.actions import Ability, Action
from game.small_wiener.content.castle import CASTLE, FRONT_GATE, openings
from game.small_wiener.content.enemy_moves import BASH, SMASH
from game.small_wiener.content.happenings import What
from game.small_wiener.content.room import LADDER, TILE, Mark
from game.small_wiener.rules import terrain, wounds
from game.small_wiener.rules.adventure.checkpoints import set_out
from game.small_wiener.rules.setup import Setup
from game.small_wiener.saves.journey import Journey
from tests.bots.foresight import buttons, is_hurt, play
from tests.bots.goals import placed

BOOTED = Journey(found=frozenset({Ability.THRUST_BOOTS}))
HYDRANTS = [room.name for room in CASTLE.values() if room.cells(Mark.HYDRANT)]


def exits(leads_that_way):
    return [
        pytest.param(room, beyond, cells, id=f"{room.name} to {beyond.name} by {cells[0]}")
        for room in CASTLE.values()
        for beyond, all_cells in openings(room).items()
        for cells in _apart(all_cells)
        if leads_that_way(cells)
    ]


def _apart(cells):
    """Two rooms can be joined in more than one place."""
    runs = []
    for column, row in cells:
        if not runs or runs[-1][-1] not in {(column - 1, row), (column, row - 1)}:
            runs.append([])
        runs[-1].append((column, row))
    return runs


DOORS = exits(lambda cells: cells[0][0] == cells[-1][0])
WAYS_UP = exits(lambda cells: cells[-1][1] == 0)
WAYS_DOWN = exits(lambda cells: cells[0][1] == cells[-1][1] > 0)


def rooms_entered(state, written):
    entered = []
    for command in buttons(written):
        entered += [event.name for event in play(state, [command]) if event.what is What.ENTERED]
        assert not terrain.is_blocked(state.room, state.art.body.box)
    return entered


def knock(state, move, way):
    wounds.hurt_art(state, move.blow, move.name, way, state.art.body.middle)


def on_the_ladder(room, cells):
    ((column, row),) = (cell for cell in cells if room.tile(*cell) == LADDER)
    state = placed(room, (column, row or 1), BOOTED)
    state.art.begin(Action.CLIMB)
    state.art.body.is_grounded = False
    return state


@pytest.mark.parametrize(("room", "beyond", "cells"), DOORS)
def test_a_door_is_crossed_once_walking_dashing_or_knocked_back(room, beyond, cells):
    way, on = (1, "r") if cells[-1][0] else (-1, "l")
    walker, dasher, skidder, tumbler = (placed(room, cells[-1], BOOTED) for _ in range(4))
    assert rooms_entered(walker, f"{on}*40") == [beyond.name]

    assert rooms_entered(dasher, f"X x*3 {on}O {on}*3") == [beyond.name]
    assert dasher.art.action is Action.DASH
    assert rooms_entered(dasher, ".*30") == []

    for state, move in ((skidder, BASH), (tumbler, SMASH)):
        knock(state, move, way)
        assert rooms_entered(state, ".*60") == [beyond.name]


@pytest.mark.parametrize(("room", "beyond", "cells"), WAYS_DOWN)
def test_a_shaft_is_fallen_down_once_stepping_dashing_or_knocked_off(room, beyond, cells):
    for way, on in ((1, "r"), (-1, "l")):
        stepper, dasher, skidder, tumbler = (on_the_ladder(room, cells) for _ in range(4))
        assert rooms_entered(stepper, f"{on}*40") == [beyond.name]

        assert rooms_entered(dasher, f"dX {on}O") == []
        assert dasher.art.action is Action.DASH
        assert rooms_entered(dasher, ".*40") == [beyond.name]

        for state, move in ((skidder, BASH), (tumbler, SMASH)):
            state.art.body.y += TILE * 0.9  # Or he might be thrown onto the floor above.
            knock(state, move, way)
            assert rooms_entered(state, ".*70") == [beyond.name]


@pytest.mark.parametrize(("room", "beyond", "cells"), [*WAYS_UP, *WAYS_DOWN])
def test_a_ladder_goes_on_across_the_edge_in_the_same_column(room, beyond, cells):
    state = on_the_ladder(room, cells)
    column = room.origin[0] + state.art.body.x
    assert rooms_entered(state, "d*18" if cells[0][1] else "u*18") == [beyond.name]
    assert state.art.action is Action.CLIMB
    assert beyond.origin[0] + state.art.body.x == column


def test_no_ball_is_missing_from_a_cannons_stream_as_he_comes_in():
    state = placed(CASTLE["flyover"], (0, 13))
    play(state, buttons(".*100"))
    balls = sorted(shot.x for shot in state.shots if shot.vx > 0)
    assert len(balls) > 3
    assert len({round(ahead - behind) for behind, ahead in pairwise(balls)}) == 1


@pytest.mark.parametrize("hydrant", ["", *HYDRANTS])
def test_three_seconds_after_loading_he_is_grounded_and_unhurt(hydrant):
    state = set_out(Setup(), Journey(hydrant=hydrant), is_rush=False)
    assert not is_hurt(play(state, buttons(".*180")))
    assert state.quest.stay.room is CASTLE.get(hydrant, FRONT_GATE)
    assert state.art.body.is_grounded
    assert state.art.hp == state.art.full_hp
