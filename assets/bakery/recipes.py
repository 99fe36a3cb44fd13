"""What a pack can ask the bakery for. Each pack module lists these from its `recipes()`."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 44_100

Samples = NDArray[np.float64]
"""Mono sound at `SAMPLE_RATE`, between -1 and 1."""


class Bounds(NamedTuple):
    """The part of a drawing to render, in pixels from the drawing's origin."""

    left: int
    top: int
    width: int
    height: int


def within(reach: int) -> Bounds:
    """A square around the origin."""
    return Bounds(-reach, -reach, 2 * reach, 2 * reach)


@dataclass(frozen=True)
class Sprite:
    """SVG frames, each trimmed to its content. The game draws them by the drawing's (0, 0)."""

    name: str
    frames: Sequence[str]
    bounds: Bounds
    recolours: str = ""
    """An earlier sprite that is the same drawing. An indexed pack then stores only a palette."""


@dataclass(frozen=True)
class Backdrop:
    """An opaque picture, with the grain of paper."""

    name: str
    drawing: str
    bounds: Bounds
    grain: float = 0.0
    """The deviation of each pixel's brightness, as a share of it."""


@dataclass(frozen=True)
class PagePicture:
    """A picture for the web page or the window's icon, kept whole as `page/<name>.png`."""

    name: str
    drawing: str
    bounds: Bounds


@dataclass(frozen=True)
class Font:
    """A typeface from an installed `fontpkg-` package, shipped unchanged with its licence."""

    name: str
    family: str
    weight: int = 400


@dataclass(frozen=True, eq=False)
class Sound:
    """An effect, or an instrument's sample for songs to play."""

    name: str
    samples: Samples


class Note(NamedTuple):
    """One playing of a `Sound` in a song."""

    beat: float
    sound: str
    semitones: float = 0
    """How far to shift the sample's pitch; its length changes to match."""
    volume: float = 1
    pan: float = 0
    """From -1, left, to 1, right."""
    hold_beats: float = 0
    """Fade the sample out after this long; 0 lets it ring to its end."""


@dataclass(frozen=True)
class Song:
    """A loop of notes. The game sequences it live, so tempo can change without changing pitch."""

    name: str
    beats_per_minute: float
    length_beats: float
    notes: Sequence[Note]


@dataclass(frozen=True)
class Recording:
    """A replay, shipped unchanged under its file's name."""

    file: Path

    @property
    def name(self) -> str:
        return self.file.name


Recipe = Sprite | Backdrop | PagePicture | Font | Sound | Song | Recording
