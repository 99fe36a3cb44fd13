"""Where a player stands. All of it follows from the stars won and the kit, so it cannot drift."""

from dataclasses import dataclass
from functools import cached_property

from game.tower_defender.career.campaign import FIRST_TOWERS
from game.tower_defender.content.difficulties import Difficulty
from game.tower_defender.content.levels import CAMPAIGN
from game.tower_defender.content.levels.parts import Level
from game.tower_defender.content.peeps import PeepKind
from game.tower_defender.content.ranks import MARBLES, UNRANKED, Ranks, Track
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.content.winnings import FOR_A_STAR, FOR_A_WIN, marbles_for
from game.tower_defender.progress import Progress, star_key
from game.tower_defender.saves.kit import Kit
from game.tower_defender.saves.records import Records


@dataclass(frozen=True)
class Standing:
    """It is made afresh whenever a save changes."""

    progress: Progress
    kit: Kit
    records: Records

    def stars(self, level: Level, difficulty: Difficulty) -> int:
        key = star_key(level.address, difficulty)
        return self.progress.stars.get(key) or self.records.stars.get(key, 0)

    def best_stars(self, level: Level) -> int:
        return max(self.stars(level, difficulty) for difficulty in Difficulty)

    def ranks_of(self, name: str) -> Ranks:
        return self.ranks.get(name, UNRANKED)

    @property
    def difficulty(self) -> Difficulty:
        chosen = (each for each in Difficulty if each == self.kit.difficulty)
        return next(chosen, Difficulty.NORMAL)

    @cached_property
    def star_count(self) -> int:
        return sum(map(self.best_stars, CAMPAIGN))

    @cached_property
    def open_levels(self) -> tuple[Level, ...]:
        """Up to the one after the furthest that has been won."""
        won = [number for number, level in enumerate(CAMPAIGN, 1) if self.best_stars(level)]
        return CAMPAIGN[: max(won, default=0) + 1]

    @cached_property
    def peeps_met(self) -> frozenset[PeepKind]:
        """Those of the levels that have been won."""
        won = filter(self.best_stars, CAMPAIGN)
        return frozenset(kind for level in won for kind in level.peeps)

    @cached_property
    def owned(self) -> tuple[str, ...]:
        return tuple(name for name in TOWERS if name in FIRST_TOWERS or name in self.kit.bought)

    @cached_property
    def on_sale(self) -> tuple[str, ...]:
        brought = (name for level in self.open_levels for name in level.brings)
        return tuple(name for name in brought if name not in self.owned)

    @cached_property
    def winnings(self) -> int:
        wins = sum(self.best_stars(level) > 0 for level in CAMPAIGN)
        hard_stars = sum(self.stars(level, Difficulty.HARD) for level in CAMPAIGN)
        return FOR_A_WIN * wins + FOR_A_STAR * (self.star_count + hard_stars)

    @cached_property
    def ranks(self) -> dict[str, Ranks]:
        """If they come to more than the winnings, as after an import, all are handed back."""
        ranks = {
            name: Ranks(*(min(saved.get(track, 0), len(MARBLES[track])) for track in Track))
            for name, saved in self.kit.ranks.items()
            if name in self.owned
        }
        return ranks if sum(map(worth_of, ranks.values())) <= self._after_towers else {}

    @cached_property
    def marbles(self) -> int:
        return self._after_towers - sum(map(worth_of, self.ranks.values()))

    @cached_property
    def _after_towers(self) -> int:
        spent = sum(marbles_for(TOWERS[name]) for name in self.owned if name not in FIRST_TOWERS)
        return max(0, self.winnings - spent)


def worth_of(ranks: Ranks) -> int:
    return sum(sum(MARBLES[track][: ranks.on(track)]) for track in Track)
