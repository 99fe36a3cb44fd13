"""A boss's scenes, the end of a battle, and how calm a busy one is."""

from itertools import pairwise

import pygame
import pytest

from game.tower_defender.career.timeline import Timeline
from game.tower_defender.content.effects import asleep
from game.tower_defender.content.layout import on_picture
from game.tower_defender.content.peeps import BOSS, BRUTE, CAPTAIN, QUEEN, SHIELDED, SWARM
from game.tower_defender.rules.afflictions import afflict
from game.tower_defender.rules.commands import Build, CallWave
from game.tower_defender.rules.marching import let_out
from game.tower_defender.rules.setup import Setup
from game.tower_defender.screens.battle.table import Table
from game.tower_defender.screens.ending import EndingScreen
from game.tower_defender.view.field import streams
from tests.headless import Headless, Shelf
from tests.soak.shelves import about_to_win
from tests.tower_defender.screens.players import (
    Mouse,
    cabinet_of,
    pass_ticks,
    play_out,
    props_of,
    scene_of,
    table_of,
)

SITE, IN_RANGE_TILES = (4, 3), 3
SECOND = 60


@pytest.fixture(scope="module")
def arcade(request):
    request.getfixturevalue("baked")
    return Mouse().arcade


def duel(arcade, tower, kind, toughness=1, speed=1):
    table = Table(props_of(arcade), Timeline(Setup("sandbox")))
    table.advance(Build(SITE, tower))
    table.state.tick, table.hand.speed = 1, speed
    arcade.audio.effects.clear()
    return table, let_out(table.state, kind, 0, 1, toughness, IN_RANGE_TILES)


def ticks_run_in(table, frames):
    began = table.state.tick
    for _ in range(frames):
        table.pass_time()
    return table.state.tick - began


def advance_until(table, holds):
    assert any(table.pass_time() or holds() for _ in range(10 * SECOND))


def heard(arcade):
    return [voice.sound.rpartition("/")[2] for voice in arcade.audio.effects]


@pytest.fixture
def beams(monkeypatch):
    """One entry for each ray or bolt that is drawn."""
    drawn = []
    for name in ("draw_ray", "draw_bolt"):
        monkeypatch.setattr(streams, name, lambda *given: drawn.append(given))
    return drawn


@pytest.mark.parametrize("speed", [1, 4])
@pytest.mark.parametrize("kind", [BOSS, CAPTAIN, QUEEN], ids=lambda kind: kind.name)
def test_time_slows_for_a_bosss_fall_and_then_picks_up(arcade, kind, speed):
    table, boss = duel(arcade, "Lazer", kind, speed=speed)
    boss.health, boss.shield, boss.full_shield = 1, 0, 0
    advance_until(table, lambda: boss.is_gone)
    assert ticks_run_in(table, SECOND) < SECOND / 3
    ticks_run_in(table, 3 * SECOND)
    assert ticks_run_in(table, SECOND) == SECOND * speed
    assert heard(arcade).index("boss-wind-down") < heard(arcade).index("pop-big")


def test_the_queen_makes_a_scene_only_the_first_time_that_her_shield_breaks(arcade):
    table, queen = duel(arcade, "Lazer", QUEEN, toughness=50)
    for is_first in (True, False):
        queen.shield, queen.distance = 1, IN_RANGE_TILES
        ticks_run_in(table, SECOND // 2)
        assert not queen.shield
        assert bool(table.view.field.bosses.line) is is_first
        ticks_run_in(table, 3 * SECOND)


def test_nothing_is_drawn_over_a_boss(arcade):
    table, boss = duel(arcade, "Lazer", CAPTAIN, toughness=50)
    let_out(table.state, BRUTE, 0, 1, 50, IN_RANGE_TILES - 0.2)
    ticks_run_in(table, SECOND // 2)
    field, alone = table.view.field, pygame.Surface(arcade.canvas.size)
    field.draw_toys(arcade.canvas)
    alone.fblits(field.crowd.layers().bosses)
    chest = pygame.Rect(0, 0, 12, 12).move_to(center=field.crowd.chest_of(boss))
    assert boss.health < boss.full_health
    seen, wanted = (pygame.transform.average_color(each, chest) for each in (arcade.canvas, alone))
    assert seen[:3] == pytest.approx(wanted[:3], abs=1)


@pytest.mark.parametrize("speed", [1, 2, 4])
@pytest.mark.parametrize("tower", ["Plasma", "Lightning"])
def test_a_beam_lights_no_more_than_three_times_a_second(arcade, beams, tower, speed):
    table, peep = duel(arcade, tower, BRUTE, toughness=500, speed=speed)
    afflict(peep, asleep(20 * SECOND), None, table.state.tick)
    lit = []
    for _ in range(3 * SECOND):
        table.pass_time()
        beams.clear()
        table.view.field.draw_toys(arcade.canvas)
        lit.append(bool(beams))
    onsets = [now and not before for before, now in pairwise(lit)]
    assert 1 <= max(sum(onsets[first : first + SECOND]) for first in range(2 * SECOND)) <= 3


def test_an_unhurt_peep_has_no_bars_and_a_hurt_one_has(arcade):
    table, peep = duel(arcade, "Boost", SHIELDED)
    assert not table.view.field.crowd.layers().labels
    peep.health, peep.shield = peep.health / 2, peep.shield / 2
    assert len(table.view.field.crowd.layers().labels) == 2


def test_the_bounties_of_one_fight_are_one_running_total(arcade):
    table, _ = duel(arcade, "Spike", SWARM, toughness=0.01)
    for place in range(1, 9):
        let_out(table.state, SWARM, 0, 1, 0.01, IN_RANGE_TILES + place / 8)
    before = table.state.credits
    advance_until(table, lambda: table.state.credits > before + 2 * SWARM.bounty)
    (total,) = table.view.field._flourishes._sums.showing
    assert total.amount == table.state.credits - before


def test_a_lost_keep_falls(arcade):
    table = Table(props_of(arcade), Timeline(Setup("level-1")))
    table.advance(CallWave())
    table.state.lives = 1
    let_out(table.state, BRUTE, 0, 1, 1, table.state.board.routes[0].length - 0.1)
    advance_until(table, lambda: table.is_over)
    ticks_run_in(table, 90)
    arcade.canvas.fill("black")
    table.view.field.draw_toys(arcade.canvas)
    x, y = on_picture(*table.state.board.routes[0].corners[-1])
    assert arcade.canvas.get_at((round(x), round(y) - 75)) == pygame.Color("black")
    assert arcade.canvas.get_at((round(x), round(y) - 10)) != pygame.Color("black")


def test_the_last_battle_ends_with_the_queens_fall_a_fanfare_and_the_players_towers(beams):
    arcade = Headless("tower-defender/level-15", storage=Shelf(about_to_win(15)))
    arcade.run_frames(10)
    table = table_of(arcade)
    arcade.press("KeyM")
    pass_ticks(arcade, 2 * SECOND)
    beams.clear()
    assert arcade.state()["screen"] == "play"
    assert table.is_over
    assert not beams
    play_out(arcade)
    assert heard(arcade).index("pop-big") < heard(arcade).index("won")
    pass_ticks(arcade, SECOND)
    bare = pygame.Surface(arcade.canvas.size)
    EndingScreen(cabinet_of(arcade)).draw(bare)
    arcade.click("Onward")
    assert "45 of 45 stars" in scene_of(arcade).heading
    arcade.run_frames(SECOND // 2)
    for tower in table.state.towers:
        base = pygame.Rect(0, 0, 12, 12).move_to(center=on_picture(*tower.tile)).move(0, 18)
        seen, empty = (pygame.transform.average_color(each, base) for each in (arcade.canvas, bare))
        assert seen[:3] != pytest.approx(empty[:3], abs=8)
