"""Choosing the eight towers that go into a level."""

from collections.abc import Iterable

from game.tower_defender.career.campaign import number_of
from game.tower_defender.career.standing import Standing
from game.tower_defender.content.levels.parts import MOST_IN_STOCK, Level
from game.tower_defender.content.peeps import PeepKind
from game.tower_defender.content.ranks import Ranks
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.rules.armoury import price_of
from game.tower_defender.rules.setup import Setup


def inventory(standing: Standing, level: Level) -> tuple[str, ...]:
    """A generated map lends the towers that it was made for, so that anyone can play it."""
    lent = () if number_of(level) else level.stock
    return tuple(name for name in TOWERS if name in standing.owned or name in lent)


def suggested(standing: Standing, level: Level) -> tuple[str, ...]:
    """The level's own choice, changed while a swap answers or cures more, or adds ranks."""
    packed = _first_eight(standing, level, (*level.stock, *standing.kit.packed))

    cures = set(filter(None, map(cure_for, level.peeps)))

    def faults(choice: tuple[str, ...]) -> tuple[int, int, int]:
        ranks = sum(sum(standing.ranks_of(name)) for name in choice)
        return len(unanswered(level, choice)), len(cures.difference(choice)), -ranks

    def peeps_answered(place: int) -> int:
        return sum(packed[place] in kind.answers for kind in level.peeps)

    while True:
        # The first is kept, since it is what the level opens with. The least needed goes first.
        swaps = [
            (*packed[:place], name, *packed[place + 1 :])
            for place in sorted(range(len(packed) - 1, 0, -1), key=peeps_answered)
            for name in inventory(standing, level)
            if name not in packed and packed[place] not in level.brings
        ]
        best = min([packed, *swaps], key=faults)
        if best is packed:
            return packed
        packed = best


def packed_at_first(standing: Standing, level: Level) -> tuple[str, ...]:
    """The player's last choice, with the level's new towers in place of those least needed."""
    if not number_of(level) or not standing.kit.packed:
        return _first_eight(standing, level, (*level.stock, *standing.kit.packed))
    kept = sorted(
        standing.kit.packed, key=lambda name: (name not in standing.ranks, name not in level.stock)
    )
    wanted = (*level.brings, *kept, *level.stock, *standing.kit.bought)
    return _first_eight(standing, level, wanted)


def unanswered(level: Level, packed: tuple[str, ...]) -> list[PeepKind]:
    """The peeps with a trick to them, for which none of the best towers has been packed."""
    tricky = (kind for kind in level.peeps if _has_a_trick(kind))
    return [kind for kind in tricky if not any(name in packed for name in kind.answers)]


def cure_for(kind: PeepKind) -> str:
    """The tower that shows a hidden peep to all the rest. Its other answers only hit it blindly."""
    seeing = (name for name in kind.answers if TOWERS[name].weapon.sees_cloaked)
    return next(seeing, "") if kind.is_cloaked else ""


def why_not_start(standing: Standing, level: Level, packed: tuple[str, ...]) -> str:
    armed = [name for name in packed if TOWERS[name].weapon.health_damage]
    prices = (price_of(TOWERS[name], ranks=standing.ranks_of(name)) for name in armed)
    if not armed:
        return "Pack at least one tower that does damage."
    if min(prices) > level.credits:
        return f"Pack a tower that the first {level.credits} credits can buy."
    return ""


def setup_for(standing: Standing, level: Level, packed: tuple[str, ...]) -> Setup:
    return Setup(level.address, standing.difficulty, packed, ranks_for(standing, packed))


def ranks_for(standing: Standing, packed: tuple[str, ...]) -> dict[str, Ranks]:
    return {name: ranks for name, ranks in standing.ranks.items() if name in packed}


def _first_eight(standing: Standing, level: Level, wanted: Iterable[str]) -> tuple[str, ...]:
    held = inventory(standing, level)
    return tuple(name for name in dict.fromkeys((*wanted, *held)) if name in held)[:MOST_IN_STOCK]


def _has_a_trick(kind: PeepKind) -> bool:
    return bool(kind.armour or kind.shield or kind.aura or kind.flies or kind.is_cloaked)
