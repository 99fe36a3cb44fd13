"""The view of a restored battle, which saw none of it happen."""

from dataclasses import replace

import pygame
import pytest
from hypothesis import given, settings

from game.arcade.venue import Venue
from game.engine.devices.hub import Devices
from game.engine.fields import UnreadableError
from game.engine.geometry import PICTURE_SIZE
from game.kit.pack import Pack
from game.tower_defender.content.levels.sandbox import SANDBOX
from game.tower_defender.content.ranks import Ranks
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.rules.commands import WAIT, CallWave
from game.tower_defender.rules.snapshots import restored, snapshot_of
from game.tower_defender.rules.step import step
from game.tower_defender.view.battle import BattleView
from game.tower_defender.view.field.turrets import DROP_TICKS, angle_between
from game.tower_defender.view.hand import Hand
from game.tower_defender.view.props import Props
from tests.headless import Headless
from tests.tower_defender.rules.field import Field
from tests.tower_defender.rules.saved import busy_save, tampered

LEVEL = replace(SANDBOX, ranks=dict.fromkeys(TOWERS, Ranks(level=2)))


@pytest.fixture(scope="module")
def view_of(baked):  # noqa: ARG001  It bakes the pictures.
    arcade = Headless()
    venue = Venue(arcade, Devices(touch_screen_first=False))
    props = Props(Pack("tower_defender", arcade.audio), venue.prompts, venue.feedback)
    return lambda state: BattleView(props, state, Hand(state.board.sites[0]))


def test_its_towers_stand_in_the_first_picture_and_do_not_drop_in(view_of):
    state = restored(LEVEL, busy_save())
    view = view_of(state)
    at_first = [place for _, (_, place) in view.field.turrets.standing()]
    for _ in range(DROP_TICKS):
        view.update()
    later = [place for _, (_, place) in view.field.turrets.standing()]
    assert len(at_first) >= 2 * len(state.towers)
    assert at_first[0] == later[0]


def test_a_turret_that_had_taken_aim_still_faces_its_peep(view_of):
    field = Field(LEVEL)
    tower = field.build("Bullet", tile=(3, 1))
    field.do(CallWave())
    field.until(lambda: tower.target)
    view = view_of(restored(LEVEL, snapshot_of(field.state)))
    view.update()
    (turret,) = view.field.turrets.of.values()
    assert turret.heading == angle_between(tower.tile, tower.target.at)


@settings(max_examples=50)
@given(snapshot=tampered())
def test_whatever_is_accepted_can_be_drawn_at_once_and_as_it_goes_on(view_of, snapshot):
    try:
        state = restored(LEVEL, snapshot)
    except UnreadableError:
        return
    view, canvas = view_of(state), pygame.Surface(PICTURE_SIZE)
    view.draw(canvas)
    for _ in range(10):
        view.answer(step(state, WAIT))
        view.update()
    canvas.fill("magenta")
    view.draw(canvas)
    assert canvas.get_at(canvas.get_rect().center) != pygame.Color("magenta")
