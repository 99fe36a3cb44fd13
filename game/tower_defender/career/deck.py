"""The random maps on offer. Each stays until the player asks for another."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from copy import copy

from game.engine.dice import LARGEST_SEED, Dice
from game.engine.fields import UnreadableError
from game.tower_defender.career.ledger import Ledger, address_of
from game.tower_defender.career.maps import slot_of
from game.tower_defender.content.levels.parts import Level
from game.tower_defender.rules.setup import level_at


class Deck:
    """It has a map for each mode, which is at first that of any battle left unfinished."""

    def __init__(self, ledger: Ledger, seed: int) -> None:
        self._ledger = ledger
        self._dice = Dice(seed)
        self._showing: dict[str, Level] = {}

    def showing(self, mode: str) -> Level:
        if mode not in self._showing and (battle := self._ledger.battle_in(mode)):
            with suppress(UnreadableError):
                self.put_on_top(level_at(address_of(battle)))
        return self._showing.get(mode) or self.deal(mode)

    def addresses_to_show(self, modes: Iterable[str]) -> Iterator[str]:
        """Those that `showing` would deal for these modes in turn. Nothing is dealt."""
        dice = copy(self._dice)
        for mode in modes:
            if mode not in self._showing:
                battle = self._ledger.battle_in(mode)
                yield address_of(battle) if battle else _random_address(mode, dice)

    def deal(self, mode: str) -> Level:
        self._showing[mode] = level_at(_random_address(mode, self._dice))
        return self._showing[mode]

    def put_on_top(self, level: Level) -> None:
        self._showing[slot_of(level.address)] = level


def _random_address(mode: str, dice: Dice) -> str:
    return f"{mode}/{dice.below(LARGEST_SEED + 1)}"
