"""The tables that levels are laid out on."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from game.tower_defender.content.palette import MOSS


class Tabletop(StrEnum):
    """Its value begins the names of its pictures and its songs."""

    MEADOW = auto()
    SHORE = auto()
    WINTER = auto()


NAMES = {
    Tabletop.MEADOW: "Felt Meadow",
    Tabletop.SHORE: "Sand Tray",
    Tabletop.WINTER: "Cotton Winter",
}


class Scenery(NamedTuple):
    """What a table's map marks are drawn as. A name that is listed twice comes twice as often."""

    floor: str
    """The colour of the ground under tall scenery."""
    hem_pitch: int
    """Pixels from one stitch or puff to the next, round that floor."""
    tall: tuple[str, ...]
    low: tuple[str, ...]
    crowding: float
    """The chance that a second of either stands on a tile."""
    decals: Mapping[str, float]
    """How many of each there are to a tile of open ground."""


SCENERY = {
    Tabletop.MEADOW: Scenery(
        floor=MOSS,
        hem_pitch=9,
        tall=("fir",) * 9 + ("oak",) * 3 + ("apple", "maple"),
        low=("bush",),
        crowding=1,
        decals={"tuft": 0.6, "daisies": 0.13, "button": 0.035},
    ),
    Tabletop.SHORE: Scenery(
        floor="#AA5E38",
        hem_pitch=9,
        tall=("palm",) * 7 + ("young-palm",) * 4 + ("coral-parasol", "lemon-parasol"),
        low=("pebbles", "marram", "marram"),
        crowding=0.5,
        decals={"grit": 0.3, "shell": 0.08, "starfish": 0.05},
    ),
    Tabletop.WINTER: Scenery(
        floor="#B2B6E6",
        hem_pitch=18,
        tall=("fir",) * 5 + ("blue-fir", "lit-fir") * 4 + ("rose-fir",),
        low=("snowballs", "holly"),
        crowding=0.7,
        decals={"flecks": 0.45, "snowflake": 0.14, "sequin": 0.04},
    ),
}


SIGHTS = {
    "level-1": ("button-flowers", (0.5, 8.2)),
    "level-2": ("pincushion", (19.8, 6.8)),
    "level-3": ("kite", (0.9, 2.2)),
    "level-4": ("ruler", (10.5, 7)),
    "level-5": ("crown", (13.7, 3.7)),
}
"""By a level's address: the thing that it is named for, and where that stands, in tiles."""
