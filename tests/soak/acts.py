"""What can befall the arcade besides the engine's own signals. A rig carries out both kinds."""

from enum import Enum, auto
from typing import NamedTuple


class Wait(NamedTuple):
    """Acts with no wait between them may land in one tick."""

    ticks: int = 1


class GoTo(NamedTuple):
    """The player changes the address."""

    fragment: str


class OtherTabSaves(NamedTuple):
    key: str
    text: str


class Upset(Enum):
    BROWSER_BACK = auto()
    PAGE_HIDDEN = auto()
    STORAGE_FILLS = auto()
    STORAGE_CLEARS = auto()
    PACKS_COME = auto()
    MACHINE_CHANGES_SPEED = auto()
