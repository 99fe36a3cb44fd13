"""The rooms that have no view, so that their area's landmark is something to come out to.

Places are in tiles, and names are those of the sprites in `assets/small_wiener/castle/interiors/`.
"""

from typing import NamedTuple

from game.small_wiener.content.decor import Kind, Piece, Wall


class Lining(NamedTuple):
    """An opaque wall of bays, which stand on the bottom of `wall` and spread from its middle."""

    name: str
    wall: Wall


class Exhibit(NamedTuple):
    """It stands on its place, hangs from it or surrounds it, according to how it was drawn."""

    name: str
    column: float
    row: float
    facing: int = 1


class Interior(NamedTuple):
    """From back to front. What is set into the stone is planned from the map."""

    linings: tuple[Lining, ...]
    exhibits: tuple[Exhibit, ...]
    pieces: tuple[Piece, ...]


def _lined(name: str, *walls: tuple[int, int, int, int]) -> tuple[Lining, ...]:
    return tuple(Lining(name, Wall(*wall)) for wall in walls)


def _lanterns(*places: tuple[float, float]) -> tuple[Piece, ...]:
    return tuple(Piece(Kind.LANTERN, *place) for place in places)


INTERIORS = {
    "lodge": Interior(
        _lined("key-boards", (0, 4, 30, 10)),
        (Exhibit("great-door", 15, 14), Exhibit("porters-chair", 23.6, 14)),
        _lanterns((9, 8.4), (21, 8.4)),
    ),
    "undercroft": Interior(
        _lined("aisles", (0, 5, 60, 9)),
        (Exhibit("tomb", 25.5, 14), Exhibit("fallen-bell", 38.8, 14)),
        (Piece(Kind.MOONBEAM, 20.5, 5), *_lanterns((10, 8), (48, 8), (55, 8))),
    ),
    "looking-glass": Interior(
        _lined("pier-glasses", (0, 4, 30, 10), (0, 14, 30, 17)),
        (Exhibit("great-mirror", 15.5, 14), Exhibit("cracked-mirror", 17.5, 31)),
        _lanterns((8.7, 8), (22.3, 8), (13.2, 24)),
    ),
    "overflow": Interior(
        _lined("cistern", (0, 3, 60, 12)),
        (Exhibit("brimming-basins", 22.5, 14), Exhibit("outfall", 48, 14)),
        _lanterns((12.5, 7), (33.5, 7.6), (42, 7), (54.5, 7)),
    ),
    "changing-room": Interior(
        _lined("cubicles", (0, 4, 30, 11)),
        (Exhibit("bathing-tent", 15, 14),),
        _lanterns((5, 9), (25, 9)),
    ),
    "drain": Interior(
        _lined("waste-pipes", (2, 3, 28, 28)),
        (Exhibit("plughole", 20, 15.6), Exhibit("plug", 7.5, 14), Exhibit("outfall", 18, 31)),
        _lanterns((13, 17), (25.5, 25.6), (26.5, 4.4)),
    ),
    "airing-cupboard": Interior(
        _lined("linen-presses", (0, 6, 28, 10)),
        (Exhibit("great-boiler", 13.5, 16),),
        _lanterns((6, 8.6), (21, 8.6)),
    ),
    "pantry": Interior(
        _lined("preserves", (3, 2, 27, 12)),
        (Exhibit("jam-tower", 11, 14), Exhibit("biscuit-jar", 22.6, 14)),
        _lanterns((7.6, 4), (27, 5)),
    ),
    "larder": Interior(
        _lined("cold-vaults", (0, 3, 30, 11), (0, 14, 30, 8), (0, 23, 30, 8)),
        (Exhibit("catch", 15, 3), Exhibit("cheeses", 12.6, 22), Exhibit("churns", 21.5, 31)),
        _lanterns((7, 7.4), (23, 7.4), (5, 18), (11.7, 25.4)),
    ),
    "smokehouse": Interior(
        _lined("smoke", (0, 3, 30, 11), (0, 14, 30, 17)),
        (
            *(Exhibit("ham", column, 3) for column in (6.4, 10.4, 19.6, 23.6)),
            Exhibit("ham", 24.6, 23),
            Exhibit("great-ham", 15, 3),
            Exhibit("hearth", 17.6, 31),
        ),
        _lanterns((4.2, 9.6), (25.8, 9.6), (10.5, 19)),
    ),
    "boot-room": Interior(
        _lined("boot-racks", (0, 3, 30, 13)),
        (Exhibit("great-boot", 14.8, 3),),
        _lanterns((8.2, 9.8), (25, 9.8), (20, 4.4)),
    ),
    "wine-cellar": Interior(
        (*_lined("casks", (3, 3, 24, 4)), *_lined("wine-bins", (3, 7, 24, 7))),
        (Exhibit("tun", 15, 14),),
        _lanterns((8.6, 9.6), (21.4, 9.6), (6.8, 4.4)),
    ),
    "dumbwaiter": Interior(
        _lined("hoistway", (10, 3, 18, 28)),
        (
            Exhibit("hoist-wheel", 19, 3),
            Exhibit("hoist-car", 15.5, 19.6),
            Exhibit("counterweight", 22.5, 20.6),
            *(Exhibit("hatch", 5.6, row) for row in (19, 31)),
        ),
        _lanterns((8.6, 12), (26, 8), (26, 18), (9, 24)),
    ),
    "pigeonholes": Interior(
        _lined("pigeonholes", (0, 2, 30, 46)),
        (
            Exhibit("oculus", 21, 7.4),
            Exhibit("oculus", 14.5, 23.4, -1),
            Exhibit("founder", 13, 48),
            Exhibit("letter-drift", 4.4, 14),
            Exhibit("letter-drift", 19.4, 48, -1),
            Exhibit("letter-drift", 26.4, 31),
        ),
        _lanterns((7, 7), (25, 20), (5, 37), (24, 36.6)),
    ),
    "counter": Interior(
        _lined("wickets", (0, 3, 30, 11)),
        (Exhibit("letter-scales", 13.6, 14),),
        _lanterns((6.2, 6), (22.6, 7.4)),
    ),
    "lost-property": Interior(
        _lined("unclaimed", (0, 4, 30, 10), (0, 19, 30, 14)),
        (Exhibit("luggage", 14, 14), Exhibit("odd-sock", 6, 19)),
        _lanterns((6, 8), (24, 8), (18, 23)),
    ),
    "chute": Interior(
        _lined("slides", (3, 6, 27, 25)),
        (Exhibit("hopper", 14.4, 6), Exhibit("letter-drift", 12, 31)),
        _lanterns((24.5, 9), (24, 28.2), (7.6, 22)),
    ),
}
