import pytest

from game.engine.replay import Outcome
from game.tower_defender.rules.generation import endless, generated
from tests.bots.builder import Builder
from tests.bots.prospector import Prospector, wins
from tests.tower_defender.generation.seeds import SEEDS


def test_a_bot_wins_150_maps_with_the_towers_that_are_dealt():
    assert [seed for seed in SEEDS[:150] if not wins(generated(seed))] == []


@pytest.mark.parametrize("bullets", [0, 4])
def test_a_few_bullets_and_nothing_more_lose(bullets):
    for seed in SEEDS[:12]:
        builder = Builder(["Bullet"], bullets, level=f"map/{seed}", upgrades=False)
        assert builder.play().outcome is Outcome.LOST


@pytest.mark.parametrize("seed", SEEDS[:3])
def test_a_bot_falls_in_an_endless_battle_but_not_early(seed):
    state = Prospector(endless(seed)).play()
    assert state.outcome is Outcome.LOST
    assert 15 <= state.wave <= 40
