"""The rooms that have no view. Each has walls and a landmark of its own, which say its name."""

from assets.bakery.recipes import Sprite
from assets.small_wiener.castle.interiors import (
    airing_cupboard,
    boot_room,
    changing_room,
    chute,
    counter,
    drain,
    dumbwaiter,
    larder,
    lodge,
    looking_glass,
    lost_property,
    overflow,
    pantry,
    pigeonholes,
    smokehouse,
    undercroft,
    wine_cellar,
)
from assets.small_wiener.castle.theme import BATHS, CASTLE, KITCHEN, ROOKERY

ROOMS = {
    CASTLE: (lodge, undercroft),
    BATHS: (looking_glass, overflow, changing_room, drain, airing_cupboard),
    KITCHEN: (pantry, larder, smokehouse, boot_room, wine_cellar, dumbwaiter),
    ROOKERY: (pigeonholes, counter, lost_property, chute),
}


def recipes() -> list[Sprite]:
    return [
        sprite for theme, rooms in ROOMS.items() for room in rooms for sprite in room.recipes(theme)
    ]
