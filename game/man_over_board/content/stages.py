"""The stages of a run of Deep Breath."""

from enum import StrEnum, auto


class Stage(StrEnum):
    """In the order that they come."""

    DUSK = auto()
    NIGHT = auto()
    STORM = auto()
