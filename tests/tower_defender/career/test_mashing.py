"""Every device at once, at random, on every screen between battles."""

import random

import pytest

from tests.tower_defender.career.shelves import after_winning, let_it_run, poster_of, shorten
from tests.tower_defender.screens.fidgets import fidget
from tests.tower_defender.screens.players import Mouse, labels

TO_THE_END = object()
ROUTES = {
    "levels": ("levels",),
    "workshop": ("", "Workshop"),
    "almanac": ("", "Almanac"),
    "arrivals": ("level-10",),
    "briefing": ("endless",),
    "rewind": ("level-1", "Start", *["Next wave"] * 16, "Rewind"),
    "results": ("levels", poster_of(15), "Start", TO_THE_END),
    "ending": ("levels", poster_of(15), "Start", TO_THE_END, "Onward"),
}
TURNS = 150


def arrive(screen):
    door, *keys = ROUTES[screen]
    mouse = Mouse(door, storage=after_winning(14, bought=["Saw"], introduced=["level-15"]))
    for key in keys:
        if key is TO_THE_END:
            let_it_run(mouse)
        else:
            mouse.use(key)
    assert mouse.state()["screen"] == screen
    return mouse.arcade


@pytest.mark.parametrize("screen", ROUTES)
def test_random_input_breaks_nothing_and_escape_always_leads_out(monkeypatch, screen):
    shorten(monkeypatch, "level-1", waves=30, lives=99)
    shorten(monkeypatch, "level-15")
    dice, arcade = random.Random(screen), arrive(screen)
    stage = arcade._loop._stage
    home, state = stage.scene, arcade.state()
    for turn in range(1, TURNS + 1):
        for _ in range(dice.choice([1, 1, 2, 3])):
            arcade.send(*fidget(dice, state))
        state = arcade.state()
        assert len(set(labels(state))) == len(labels(state))
        assert state.get("marbles", 0) >= 0
        if turn % 30 == 0:
            ways_out = {"title", "paused", "play", "launcher"}
            assert state["screen"] in ways_out or any(
                arcade.press("Escape")["screen"] in ways_out for _ in range(6)
            )
        if turn % 6 == 0 and stage.scene is not home:
            stage.show(home)
            state = arcade.state()
