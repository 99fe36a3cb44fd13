"""What is chosen before a battle, and the level that it makes."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from game.engine.dice import LARGEST_SEED
from game.engine.fields import Fields, UnreadableError, quoted
from game.tower_defender.content.difficulties import TOUGHNESS, Difficulty
from game.tower_defender.content.levels import LEVELS
from game.tower_defender.content.levels.parts import MOST_IN_STOCK, Level
from game.tower_defender.content.ranks import MARBLES, Ranks, Track
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.rules.generation import ENDLESS, MAP, endless, generated


class Setup(NamedTuple):
    """With no `stock` or `ranks`, the level's own stand."""

    address: str
    difficulty: Difficulty = Difficulty.NORMAL
    stock: tuple[str, ...] = ()
    ranks: Mapping[str, Ranks] = {}

    def written(self) -> dict[str, object]:
        return {
            "level": self.address,
            "difficulty": self.difficulty,
            "stock": list(self.stock),
            "ranks": {name: ranks._asdict() for name, ranks in self.ranks.items()},
        }


def read_setup(fields: Fields) -> Setup:
    """A tower that this version lacks is left out."""
    stock = tuple(dict.fromkeys(name for name in fields.words("stock") if name in TOWERS))
    if len(stock) > MOST_IN_STOCK:
        raise UnreadableError(f"it takes more than {MOST_IN_STOCK} towers")
    ranks = fields.table("ranks")
    return Setup(
        str(fields.data.get("level")),
        fields.one_of("difficulty", Difficulty.NORMAL),
        stock,
        {name: _read_ranks(ranks.table(name)) for name in ranks.data if name in TOWERS},
    )


def level_at(address: str) -> Level:
    if address in LEVELS:
        return LEVELS[address]
    mode, _, seed = address.partition("/")
    if not (generate := {MAP: generated, ENDLESS: endless}.get(mode)):
        raise UnreadableError(f"its level, “{quoted(address)}”, is not in this version")
    is_number = len(seed) <= len(str(LARGEST_SEED)) and seed.isascii() and seed.isdigit()
    if not is_number or int(seed) > LARGEST_SEED:
        raise UnreadableError(
            f"its seed, “{quoted(seed)}”, is not a whole number from 0 to {LARGEST_SEED}"
        )
    return generate(int(seed))


def level_for(setup: Setup) -> Level:
    level = level_at(setup.address).toughened(TOUGHNESS[setup.difficulty])
    return replace(level, stock=setup.stock or level.stock, ranks={**level.ranks, **setup.ranks})


def _read_ranks(fields: Fields) -> Ranks:
    return Ranks(*(fields.whole(track, 0, len(MARBLES[track])) for track in Track))
