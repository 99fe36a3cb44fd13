"""Unfinished battles. Each level has a save of its own, so that starting one never ends another."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.fields import Fields, UnreadableError
from game.engine.packing import unpacked
from game.engine.saves import SaveFormat
from game.tower_defender.saves.kit import read_ranks
from game.tower_defender.saves.limits import LARGEST_UNPACKED_BYTES, LONGEST_SNAPSHOT

CAMPAIGN_LEVELS = 15
SLOTS = (*(f"level-{n + 1}" for n in range(CAMPAIGN_LEVELS)), "sandbox", "map", "daily", "endless")

LATEST_MILLISECONDS = 2**53
LARGEST_COUNT = 9999
LONGEST_NAME = 100


class Checkpoint(NamedTuple):
    """The moment before a wave began."""

    lives: int
    snapshot: str


class Battle(NamedTuple):
    """With no `snapshot` it has ended, and its time is kept so that a merge cannot revive it."""

    saved_at_milliseconds: int = 0
    setup: Mapping[str, object] = {}
    snapshot: str = ""
    wave: int = 0
    checkpoints: tuple[Checkpoint, ...] = ()
    """One for each wave that has begun."""
    was_lost: bool = False

    @property
    def progress(self) -> str:
        return f"{'lost' if self.was_lost else 'left'} in wave {max(1, self.wave)}"


def _later(one: Battle, other: Battle) -> Battle:
    """One that has been garbled never takes the place of one that can be played."""
    earlier, later = sorted((one, other), key=lambda battle: battle.saved_at_milliseconds)
    return earlier if later.snapshot and not _unpacks(later) and _unpacks(earlier) else later


def _unpacks(battle: Battle) -> bool:
    try:
        unpacked(battle.snapshot, LONGEST_SNAPSHOT, LARGEST_UNPACKED_BYTES)
    except UnreadableError:
        return False
    return True


def _read(saved: Fields) -> Battle:
    return Battle(
        saved.whole("saved_at_milliseconds", 0, LATEST_MILLISECONDS),
        _read_setup(saved.table("setup")),
        saved.text("snapshot", LONGEST_SNAPSHOT),
        saved.whole("wave", 0, LARGEST_COUNT),
        tuple(map(_read_checkpoint, saved.tables("checkpoints"))),
        saved.flag("was_lost", default=False),
    )


def _read_setup(saved: Fields) -> dict[str, object]:
    """Only its shape is checked here. What it means is for the rules to say."""
    setup = {
        "level": saved.text("level", LONGEST_NAME),
        "difficulty": saved.text("difficulty", LONGEST_NAME),
        "stock": list(saved.words("stock")),
        "ranks": read_ranks(saved.table("ranks")),
    }
    return {name: value for name, value in setup.items() if name in saved.data}


def _read_checkpoint(saved: Fields) -> Checkpoint:
    lives = saved.whole("lives", 0, LARGEST_COUNT)
    return Checkpoint(lives, saved.text("snapshot", LONGEST_SNAPSHOT))


def _write(battle: Battle) -> dict[str, object]:
    return {**battle._asdict(), "checkpoints": [each._asdict() for each in battle.checkpoints]}


BATTLES = {
    slot: SaveFormat(
        name=f"tower-defender-battle-{slot}",
        title=f"Tower Defender battle ({slot})",
        version=1,
        blank=Battle(),
        read=_read,
        write=_write,
        merge=_later,
    )
    for slot in SLOTS
}
