"""For the waves: which peeps come, and eight towers that can deal with them."""

from typing import NamedTuple

from game.engine.dice import Dice
from game.tower_defender.content.levels.parts import MOST_IN_STOCK
from game.tower_defender.content.peeps import PEEPS, WALKER, PeepKind
from game.tower_defender.content.towers import TOWERS

OPENER = "Bullet"
"""The one tower that is cheap, and can hit almost anything."""
MAINSTAYS = ("Lazer", "Plasma", "Lightning")
"""These hit hard on the ground and in the air. The first spare place goes to one, if none has."""
CHIEFS = 4
BOSSES = tuple(kind for kind in PEEPS.values() if kind.is_boss)
TROOPS = tuple(kind for kind in PEEPS.values() if not kind.is_boss and kind is not WALKER)


class Cast(NamedTuple):
    """Walkers come too."""

    chiefs: tuple[PeepKind, ...]
    """In the order that they first come, which is from the cheapest."""
    boss: PeepKind
    stock: tuple[str, ...]


def cast(dice: Dice) -> Cast:
    chiefs = sorted(dice.shuffled(TROOPS)[:CHIEFS], key=lambda kind: kind.bounty)
    boss = dice.pick(BOSSES)
    stock = [OPENER]
    for kind in (boss, *boss.litter, *chiefs, WALKER):
        if not is_answered(kind, tuple(stock)):
            stock.append(dice.pick(_best_answers(kind)))
    if set(MAINSTAYS).isdisjoint(stock):
        stock.append(dice.pick(MAINSTAYS))
    unsung = [name for name in TOWERS if not any(name in kind.answers for kind in PEEPS.values())]
    # A tower that is no peep's answer can be dealt only as a spare, so it gets more tickets.
    spares = dice.shuffled([*TOWERS, *unsung, *unsung])
    dealt = list(dict.fromkeys(stock + spares))[:MOST_IN_STOCK]
    return Cast(tuple(chiefs), boss, tuple(name for name in TOWERS if name in dealt))


def is_answered(kind: PeepKind, stock: tuple[str, ...]) -> bool:
    """It, and whatever comes out of it."""
    return all(any(name in stock for name in each.answers) for each in (kind, *kind.litter))


def _best_answers(kind: PeepKind) -> list[str]:
    """Where one tower answers both it and its litter, that saves a place in the shop."""
    return [name for name in kind.answers if is_answered(kind, (name,))] or list(kind.answers)
