"""Closes in, and hits buttons without looking."""

from game.engine.dice import Dice
from tests.bots.foresight import buttons

HANDS = {
    "square": ("S",),
    "forward and square": ("fS",),
    "every face button": ("S", "S", "fS", "uS", "dS", "T", "X", "fX", "O"),
    "every button": ("S", "S", "S", "fS", "uS", "dS", "T", "fX", "O", "P", "C", "kfX"),
}
"""`f` is toward the boss."""
CLOSE_ENOUGH = 70


class Masher:
    def __init__(self, state, seed, hand):
        self._state = state
        self._dice = Dice(seed)
        self._presses = HANDS[hand]

    def command(self):
        art, boss = self._state.art.body, self._state.enemies[0].body
        way = art.way_to(boss.x)
        if abs(boss.x - art.x) - boss.width / 2 > CLOSE_ENOUGH or art.facing != way:
            letters = "f"
        else:
            is_pressing = self._dice.between(0, 1) < 1 / 6
            letters = self._dice.pick(self._presses) if is_pressing else "."
        return buttons(letters.replace("f", "rl"[way < 0]))[0]
