"""The tables: the pieces that `view/ground` lays out from a map, and the landmarks on them.

Every table makes pieces of the same names, and its own name is put before them here.
"""

from dataclasses import replace

from assets.bakery.recipes import Recipe
from assets.tower_defender.tabletops import cloth, meadow, shore, winter
from game.tower_defender.content.tabletops import SCENERY, Tabletop

MAKERS = {Tabletop.MEADOW: meadow, Tabletop.SHORE: shore, Tabletop.WINTER: winter}


def recipes() -> list[Recipe]:
    return [cloth.nap(), *(piece for tabletop in Tabletop for piece in _pieces_of(tabletop))]


def _pieces_of(tabletop: Tabletop) -> list[Recipe]:
    pieces, scenery = MAKERS[tabletop].recipes(), SCENERY[tabletop]
    if missing := {*scenery.tall, *scenery.low, *scenery.decals} - {piece.name for piece in pieces}:
        raise ValueError(f"The {tabletop} has no drawing of {sorted(missing)}.")
    return [replace(piece, name=f"{tabletop}-{piece.name}") for piece in pieces]
