"""What is drawn on the table, and heard from it."""

import math
from itertools import pairwise

import pygame
import pytest

from game.engine.host import BAKED
from game.tower_defender.career.timeline import Timeline
from game.tower_defender.content.effects import WET, asleep, snowed
from game.tower_defender.content.layout import in_tiles
from game.tower_defender.content.peeps import PEEPS, WALKER
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.content.tuning import SWELL_TICKS
from game.tower_defender.content.weapons import Blade, Neighbours
from game.tower_defender.rules.afflictions import afflict
from game.tower_defender.rules.armoury import TOP_LEVEL
from game.tower_defender.rules.commands import Build, CallWave, Send, Upgrade
from game.tower_defender.rules.marching import let_out
from game.tower_defender.rules.setup import Setup
from game.tower_defender.screens.battle.table import Table
from game.tower_defender.view.field.turrets import REST_RADIANS
from tests.tower_defender.screens.ailments import every_effect
from tests.tower_defender.screens.players import Mouse, props_of

SITE = (4, 3)


@pytest.fixture(scope="module")
def arcade(request):
    request.getfixturevalue("baked")
    return Mouse().arcade


def table_for(arcade, address="sandbox"):
    table = Table(props_of(arcade), Timeline(Setup(address)))
    table.state.credits, table.state.lives = 99_999, 999
    return table


def grades_of(kind):
    top = [""] * (TOP_LEVEL - 1)
    return [[], *([*top, choice.name] for choice in kind.specialisations)]


@pytest.mark.parametrize("address", ["level-1", "sandbox"])
def test_from_toybox_to_keep_a_peep_is_only_ever_drawn_on_the_road(arcade, address):
    table = table_for(arcade, address)
    table.advance(CallWave())
    table.hand.speed, seen = 4, 0
    road = {tuple(map(round, spot)) for spot in table.state.board.routes[0].samples}
    while not table.state.leaks:
        table.pass_time()
        crowd = table.view.field.crowd
        feet = [crowd.feet_of(peep) for peep in table.state.peeps()]
        for x, y in feet:
            assert min(math.dist(in_tiles(x, y), tile) for tile in road) < 1
        for _, (surface, corner) in crowd.layers().bodies:
            seen += 1
            assert any(map(surface.get_rect(topleft=corner).inflate(8, 24).collidepoint, feet))
    assert seen > 1000


@pytest.mark.parametrize(("address", "turns"), [("level-1", 2), ("sandbox", 2)])
def test_a_peep_turns_round_only_where_the_road_does_however_slow(arcade, address, turns):
    table = table_for(arcade, address)
    peep = let_out(table.state, WALKER, 0, 1, 1, distance=0.3)
    lefts = {frame.stamp[0] for frame in props_of(arcade).pictures.frames("peep-walker-left")}
    facings = []
    while peep.distance < peep.route.length - 0.4:
        peep.distance += 0.004
        ((_, (surface, _)),) = table.view.field.crowd.layers().bodies
        facings.append(surface in lefts)
    assert sum(one != other for one, other in pairwise(facings)) == turns


@pytest.mark.parametrize("speed", [0.5, 1, 4])
def test_a_turret_eases_onto_its_aim_and_back_to_rest(arcade, speed):
    table = table_for(arcade)
    table.advance(Build(SITE, "Lazer"))
    table.advance(Send("Boss"))
    table.hand.speed, (tower,) = speed, table.state.towers
    headings, misses = [], []
    while table.state.tick < 1300:
        table.pass_time()
        headings.append(table.view.field.turrets.of[tower].heading)
        if tower.target and tower.ticks_on_target > 60:
            (x, y), heading = tower.target.at, headings[-1]
            wanted = math.atan2(y - SITE[1], x - SITE[0])
            misses.append(abs(math.remainder(heading - wanted, math.tau)))
    turns = [after - before for before, after in pairwise(headings) if after != before]
    assert abs(turns[0]) < abs(turns[1])
    assert max(map(abs, turns)) < math.radians(25)
    assert max(misses) < math.radians(10)
    assert math.remainder(headings[-1] - REST_RADIANS, math.tau) == pytest.approx(0, abs=0.05)


def watch(arcade, table, frames):
    for frame in range(frames):
        table.pass_time()
        if frame % 5 == 0:
            table.view.field.draw_toys(arcade.canvas)
    table.view.field.draw_ground(arcade.canvas)


def parade(arcade, table, kind):
    """Two of a kind, wet and snowed on so that any tower may aim at them, before a loaded tower."""
    state, (tower,) = table.state, table.state.towers
    for peep in state.lanes[0]:
        peep.is_gone = True
    for left_over in (state.lanes[0], state.missiles, state.parcels, state.clouds):
        left_over.clear()
    for distance in (2.9, 3.1):
        peep = let_out(state, kind, 0, 1, 1, distance)
        for effect in (WET, snowed(0.1)):
            afflict(peep, effect, None, state.tick)
    tower.charge = tower.aims_at_charge
    is_saw = isinstance(tower.weapon.footprint, Blade)
    for peep in state.lanes[0] if is_saw else ():
        afflict(peep, asleep(SWELL_TICKS), None, state.tick)
    watch(arcade, table, SWELL_TICKS // 2 if is_saw else 16)


@pytest.mark.parametrize("kind", TOWERS.values(), ids=TOWERS)
def test_a_tower_and_its_specialisations_are_seen_and_heard_against_every_peep(arcade, kind):
    is_boost = isinstance(kind.weapon.footprint, Neighbours)
    for choices in grades_of(kind):
        table = table_for(arcade)
        arcade.audio.effects.clear()
        assert table.advance(Build(SITE, kind.name))
        assert all(table.advance(Upgrade(SITE, choice)) for choice in choices)
        table.pass_time()
        table.state.tick = 1
        for peep in reversed(PEEPS.values()):
            began = table.state.tick
            parade(arcade, table, peep)
            (turret,) = table.view.field.turrets.of.values()
            assert is_boost or turret.fired_tick > began, (choices, peep.name)
        watch(arcade, table, 150)
        sounds = {voice.sound for voice in arcade.audio.effects}
        assert [sound for sound in sounds if not (BAKED / f"{sound}.ogg").exists()] == []
        assert is_boost or f"tower_defender/fire-{kind.name.lower()}" in sounds


@pytest.mark.parametrize("kind", PEEPS.values(), ids=PEEPS)
def test_every_effect_shows_on_a_peep_and_no_two_look_alike(arcade, kind):
    table, looks = table_for(arcade), {}
    felt = pygame.Rect(140, 20, 160, 160)
    suffered = [each for each in every_effect() if each.name not in kind.untouched_by]
    for effect in [None, *suffered]:
        table.state.lanes[0].clear()
        peep = let_out(table.state, kind, 0, 1, 1, distance=4)
        peep.number = 1
        assert not effect or afflict(peep, effect, None, 0)
        arcade.canvas.fill("black", felt)
        table.view.field.draw_toys(arcade.canvas)
        looks[pygame.image.tobytes(arcade.canvas.subsurface(felt), "RGB")] = effect
    assert len(looks) == len(suffered) + 1
