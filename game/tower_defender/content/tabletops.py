"""The tables that levels are laid out on."""

from enum import StrEnum, auto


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
