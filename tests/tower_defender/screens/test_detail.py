"""On a slow machine decoration thins, and nothing else changes."""

import pygame
import pytest

from game.engine.strain import FRAMES_JUDGED, HEAVY_SECONDS, LIGHT_SECONDS
from game.tower_defender.content.levels.parts import Group, wave
from game.tower_defender.content.peeps import PEEPS
from tests.bots.showpiece import showpiece
from tests.tower_defender.screens.players import Mouse, alter_level, table_of

MIDDLING_SECONDS = (LIGHT_SECONDS + HEAVY_SECONDS) / 2
CROWD = wave(20, *(Group(kind, 8, 60, 5 * n) for n, kind in enumerate(PEEPS.values())))


class Canvas(pygame.Surface):
    """It notes what would be drawn on it, and where."""

    def __init__(self):
        super().__init__((960, 540))
        self.drawn = []

    def blit(self, picture, at):
        self.drawn.append((picture, at))

    def fblits(self, blits):
        self.drawn += blits


def crowded_battle(heavy_spells):
    """Its machine falls behind for a while, and then just keeps up."""
    arcade = Mouse().arcade
    arcade.work_seconds = MIDDLING_SECONDS
    arcade.run_frames(FRAMES_JUDGED)
    arcade.work_seconds = 2 * HEAVY_SECONDS
    arcade.run_frames(heavy_spells * FRAMES_JUDGED)
    arcade.work_seconds = MIDDLING_SECONDS
    arcade.run_frames((3 - heavy_spells) * FRAMES_JUDGED)
    table = table_of(arcade)
    for order in showpiece(table.state.board):
        table.advance(order)
    arcade.click("4×")
    arcade.run_frames(100)
    return arcade, table


@pytest.fixture(scope="module")
def battles(request):
    """By the level of detail: the state's hash, what is drawn, and what must be."""
    request.getfixturevalue("baked")
    seen = {}
    with pytest.MonkeyPatch.context() as monkeypatch:
        alter_level(monkeypatch, "sandbox", waves=(CROWD,), credits=40_000)
        for heavy_spells in range(3):
            arcade, table = crowded_battle(heavy_spells)
            field, canvas = table.view.field, Canvas()
            field.draw_ground(canvas)
            field.draw_toys(canvas)
            in_full = field.crowd.layers()
            toys = [blit for _, blit in (*in_full.bodies, *field.turrets.standing())]
            needed = [*toys, *in_full.labels, *in_full.auras]
            seen[arcade.state()["detail"]] = table.run.state_hash(), canvas.drawn, needed
    assert list(seen) == ["full", "thin", "bare"]
    return seen


def test_the_battle_goes_the_same_way_at_every_level_of_detail(battles):
    assert len({state_hash for state_hash, _, _ in battles.values()}) == 1


def test_each_level_draws_less_decoration_than_the_last(battles):
    full, thin, bare = (len(drawn) - len(needed) for _, drawn, needed in battles.values())
    assert full > 1.2 * thin
    assert thin > 1.2 * bare


def test_no_peep_tower_bar_badge_or_aura_is_left_out(battles):
    for _, drawn, needed in battles.values():
        assert len(needed) > 250
        assert set(needed) <= set(drawn)
