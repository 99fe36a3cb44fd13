"""The stages of a run of Deep Breath."""

from enum import StrEnum, auto
from typing import NamedTuple


class Stage(StrEnum):
    """In the order that they come."""

    DUSK = auto()
    NIGHT = auto()
    STORM = auto()


class Onset(NamedTuple):
    """A stage comes as the sea gains on the typist, so that runs of any length see all three."""

    stage: Stage
    share_of_own_speed: float
    earliest_seconds: int
    latest_seconds: int


NEXT_STAGE = {
    Stage.DUSK: Onset(Stage.NIGHT, 0.5, earliest_seconds=22, latest_seconds=60),
    Stage.NIGHT: Onset(Stage.STORM, 0.8, earliest_seconds=46, latest_seconds=130),
}
