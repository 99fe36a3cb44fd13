"""What the rules say has happened, for the view to show and sound."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Hit:
    """The right key."""

    letter: str
    column: int


@dataclass(frozen=True)
class Miss:
    """A wrong key."""


@dataclass(frozen=True)
class NewRow:
    """A row was finished and the next has taken its place."""


@dataclass(frozen=True)
class Surfaced:
    """His head came up through the waves."""


@dataclass(frozen=True)
class TouchedFloor:
    """The run is over."""


Event = Hit | Miss | NewRow | Surfaced | TouchedFloor
