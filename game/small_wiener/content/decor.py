"""What furnishes each room. Places are in tiles, and may be fractions."""

from enum import StrEnum, auto
from typing import NamedTuple


class Kind(StrEnum):
    """Things that hang are given a chain to the ceiling. Things that stand go by their feet."""

    LANTERN = auto()
    BANNER = auto()
    HANGING = auto()
    LAMP_POST = auto()
    FURNITURE = auto()
    SPARES = auto()
    WINDOW = auto()
    FITTING = auto()
    """Fixed to a back wall."""
    COGS = auto()
    SET_PIECE = "set-piece"
    """The whole back of the area's arena."""
    VAULT = auto()
    NICHE = auto()
    """This and a vault are set into the stone."""
    IVY = auto()
    """Hangs in the foreground."""
    MOONBEAM = auto()
    """Falls from a grating in a ceiling."""


FOOTPRINTS = {
    Kind.LANTERN: (-20, -24, 40, 48),
    Kind.BANNER: (-36, -24, 72, 168),
    Kind.HANGING: (-46, 0, 92, 96),
    Kind.LAMP_POST: (-20, -120, 40, 120),
    Kind.FURNITURE: (-60, -112, 120, 112),
    Kind.SPARES: (-66, -84, 132, 84),
    Kind.WINDOW: (-60, -196, 120, 214),
    Kind.FITTING: (-46, -42, 92, 84),
    Kind.COGS: (-52, -68, 152, 120),
    Kind.SET_PIECE: (-384, -384, 768, 384),
    Kind.VAULT: (-62, -62, 124, 108),
    Kind.NICHE: (-40, -30, 80, 58),
}
"""The left, top, width and height of each, in pixels from its place."""


class Piece(NamedTuple):
    """One thing, and where it goes."""

    kind: Kind
    column: float
    row: float
    variation: int = 0


class Wall(NamedTuple):
    """A stretch of back wall that shuts out the view, with a pilaster at each open end."""

    column: int
    row: int
    columns: int
    rows: int


class Decor(NamedTuple):
    """Pieces are listed from back to front."""

    walls: tuple[Wall, ...] = ()
    pieces: tuple[Piece, ...] = ()


_HALL = Decor(
    walls=(Wall(2, 2, 11, 15), Wall(44, 2, 4, 10)),
    pieces=(
        Piece(Kind.COGS, 9.6, 5),
        Piece(Kind.WINDOW, 5.5, 10.5),
        Piece(Kind.WINDOW, 46.2, 10),
        Piece(Kind.BANNER, 10.5, 6.6),
        Piece(Kind.BANNER, 40.6, 5.4),
        Piece(Kind.FURNITURE, 35.5, 17),
        Piece(Kind.SPARES, 38.8, 17),
        Piece(Kind.VAULT, 20.5, 20.1),
        Piece(Kind.VAULT, 33, 20.1),
        Piece(Kind.VAULT, 45.6, 15.4),
        Piece(Kind.LANTERN, 3.3, 13.6),
        Piece(Kind.LANTERN, 17.8, 10.6),
        Piece(Kind.LANTERN, 42.9, 8.6),
        Piece(Kind.LANTERN, 36.6, 11.6),
        Piece(Kind.LAMP_POST, 7.6, 17),
        Piece(Kind.IVY, 40.5, -0.5),
    ),
)

_BELFRY = Decor(
    walls=(
        Wall(2, 13, 6, 7),
        Wall(2, 20, 12, 8),
        Wall(34, 25, 5, 3),
        Wall(53, 20, 5, 8),
        Wall(58, 25, 7, 3),
        Wall(64, 2, 5, 11),
        Wall(65, 13, 4, 15),
    ),
    pieces=(
        Piece(Kind.COGS, 4.4, 17.8),
        Piece(Kind.COGS, 55, 21.2),
        Piece(Kind.WINDOW, 67, 23),
        Piece(Kind.BANNER, 12, 20.8),
        Piece(Kind.BANNER, 31, 20.8),
        Piece(Kind.BANNER, 17.5, 3),
        Piece(Kind.BANNER, 56, 3.6),
        Piece(Kind.FURNITURE, 41.8, 28),
        Piece(Kind.SPARES, 54, 17),
        Piece(Kind.VAULT, 13, 15),
        Piece(Kind.VAULT, 20, 16.8),
        Piece(Kind.VAULT, 36.5, 22.2),
        Piece(Kind.VAULT, 61.5, 20.6),
        Piece(Kind.VAULT, 27, 31.1),
        Piece(Kind.LANTERN, 8.6, 23.2),
        Piece(Kind.LANTERN, 27, 23.4),
        Piece(Kind.LANTERN, 44, 22.6),
        Piece(Kind.LANTERN, 60, 26),
        Piece(Kind.LANTERN, 66.6, 9),
        Piece(Kind.LANTERN, 51, 9.4),
        Piece(Kind.LANTERN, 5, 8),
        Piece(Kind.LAMP_POST, 19, 13),
        Piece(Kind.LAMP_POST, 34.5, 17),
        Piece(Kind.IVY, 25, -1.5),
        Piece(Kind.IVY, 62, -1),
    ),
)


def _arena(*pieces: Piece) -> Decor:
    return Decor((Wall(0, 2, 30, 12),), (Piece(Kind.SET_PIECE, 15, 14), *pieces))


def _pair(kind: Kind, from_wall: float, row: float) -> tuple[Piece, Piece]:
    return Piece(kind, from_wall, row), Piece(kind, 30 - from_wall, row)


DECOR = {
    "training": _HALL,
    "belfry": _BELFRY,
    "broom-cupboard": _arena(*_pair(Kind.NICHE, 8, 15.9)),
    "tub": _arena(*_pair(Kind.NICHE, 9, 15.9), *_pair(Kind.LANTERN, 4.2, 9.6)),
    "dead-letters": _arena(*_pair(Kind.NICHE, 7, 15.9), *_pair(Kind.LANTERN, 9.25, 8.6)),
    "dial": _arena(
        *_pair(Kind.VAULT, 8, 16.9), *_pair(Kind.BANNER, 4.8, 3.2), *_pair(Kind.LANTERN, 7.6, 7.4)
    ),
}
"""By the room's name. A room that is not here is furnished from its map."""
