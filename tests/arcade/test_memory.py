"""What the arcade keeps of games that have been left."""

import gc

import pytest

from game.arcade.catalogue import GAMES, LAUNCHER_PACK, SHARED_PACK
from game.kit.sprites import Pictures
from tests.headless import Headless


@pytest.fixture
def collector_at_rest():
    gc.collect()
    gc.disable()
    yield
    gc.enable()


def count_pictures():
    return sum(type(thing) is Pictures for thing in gc.get_objects())


@pytest.mark.usefixtures("collector_at_rest")
def test_opening_a_game_frees_the_pictures_of_those_that_were_left():
    held_by_other_tests = count_pictures()
    arcade = Headless()
    for game in GAMES * 2:
        arcade.navigate("")
        arcade.navigate(game.address)
    assert count_pictures() - held_by_other_tests <= len([SHARED_PACK, LAUNCHER_PACK, GAMES[-1]])
