"""The player's saves, as the screens read and change them."""

import time
from collections.abc import Callable
from functools import cached_property, partial
from operator import attrgetter

from game.engine.saves import Save
from game.kit.services import Services
from game.tower_defender import progress
from game.tower_defender.career.campaign import number_of
from game.tower_defender.career.maps import slot_of
from game.tower_defender.career.standing import Standing
from game.tower_defender.content.difficulties import Difficulty
from game.tower_defender.progress import PROGRESS, Progress, star_key
from game.tower_defender.rules.state import State
from game.tower_defender.rules.step import stars_of
from game.tower_defender.rules.waves import wave_reached
from game.tower_defender.saves import records
from game.tower_defender.saves.battles import BATTLES, LATEST_MILLISECONDS, Battle
from game.tower_defender.saves.kit import KIT, Kit
from game.tower_defender.saves.records import RECORDS, Records


class Ledger:
    """Another tab or an import can change any of it between two ticks."""

    def __init__(self, services: Services) -> None:
        self._open = services.save
        self._progress, self._kit = services.save(PROGRESS), services.save(KIT)
        self._records = services.save(RECORDS)
        self._standing = Standing(Progress(), Kit(), Records())
        self._claimed: dict[str, int] = {}
        """For each slot, when it had last been saved as far as this tab's battle knows."""
        self._last_saved: list[Battle] = []
        self._latest: Battle | None = None

    @property
    def standing(self) -> Standing:
        now = Standing(self._progress.value, self._kit.value, self._records.value)
        if now != self._standing:
            self._standing = now
        return self._standing

    def spend(self, how: Callable[[Standing], Kit]) -> None:
        self._kit.change(lambda kit: how(Standing(self._progress.value, kit, self._records.value)))

    def change_kit(self, how: Callable[[Kit], Kit]) -> None:
        self._kit.change(how)

    def record(self, state: State, difficulty: Difficulty) -> None:
        level = state.level
        stars = {star_key(level.address, difficulty): stars_of(state)}
        if level.is_endless and wave_reached(state) > self._records.value.waves.get(difficulty, 0):
            reached = Records(waves={difficulty: wave_reached(state)})
            self._records.change(lambda old: records.joined(old, reached))
        elif stars_of(state) and number_of(level):
            self._progress.change(partial(progress.joined, Progress(stars)))
        elif stars_of(state):
            self._records.change(lambda old: records.joined(old, Records(stars)))

    def battle_in(self, slot: str) -> Battle | None:
        battle = self._slot(slot).value
        return battle if battle.snapshot and slot_of(address_of(battle)) == slot else None

    def battle_at(self, address: str) -> Battle | None:
        battle = self.battle_in(slot_of(address))
        return battle if battle and address_of(battle) == address else None

    def latest_battle(self) -> Battle | None:
        """The title asks on every tick, so it is worked out only when a slot has changed."""
        if (saved := [slot.value for slot in self._every_slot]) != self._last_saved:
            self._last_saved, battles = saved, filter(None, map(self.battle_in, BATTLES))
            self._latest = max(battles, key=attrgetter("saved_at_milliseconds"), default=None)
        return self._latest

    def claim(self, address: str) -> None:
        """The battle that is about to be played may take the place of what is in its slot now."""
        slot = slot_of(address)
        self._claimed[slot] = self._slot(slot).value.saved_at_milliseconds

    def is_overtaken(self, address: str) -> bool:
        """Whether another tab, or an import, has saved to its slot since it was claimed."""
        slot = slot_of(address)
        return self._claimed.get(slot) != self._slot(slot).value.saved_at_milliseconds

    def keep(self, address: str, battle: Battle) -> None:
        if not self.is_overtaken(address):
            slot = self._slot(slot_of(address))
            # Always later than what it replaces, even if the clock has been put back.
            now = max(time.time_ns() // 1_000_000, slot.value.saved_at_milliseconds + 1)
            slot.replace(battle._replace(saved_at_milliseconds=min(now, LATEST_MILLISECONDS)))
            self.claim(address)

    def forget(self, address: str) -> None:
        if self.battle_at(address):
            self.keep(address, Battle())

    @cached_property
    def _every_slot(self) -> list[Save[Battle]]:
        return list(map(self._slot, BATTLES))

    def _slot(self, slot: str) -> Save[Battle]:
        return self._open(BATTLES[slot])


def address_of(battle: Battle) -> str:
    return str(battle.setup.get("level"))
