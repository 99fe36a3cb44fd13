"""The orders that set up the demo: sixty towers, of every kind, at every level."""

from collections.abc import Iterator
from itertools import cycle

from game.engine.dice import Dice
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.rules.armoury import TOP_LEVEL
from game.tower_defender.rules.board import Board
from game.tower_defender.rules.commands import Build, CallWave, Order, Upgrade

TOWER_COUNT = 60
ROADSIDE_TILES = 1.1


def showpiece(board: Board) -> Iterator[Order]:
    dice = Dice(0)
    roadside = [site for site in board.sites if board.within(site, ROADSIDE_TILES)]
    for tile, kind in zip(dice.shuffled(roadside)[:TOWER_COUNT], cycle(TOWERS.values())):
        yield Build(tile, kind.name)
        upgrades = ["" for _ in range(1, TOP_LEVEL)] + [dice.pick(kind.specialisations).name]
        for choice in upgrades[: dice.below(len(upgrades) + 1)]:
            yield Upgrade(tile, choice)
    yield CallWave()
