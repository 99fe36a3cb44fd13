"""The bars, the shop, the card, the marks that they leave on the board, and the menus."""

from assets.bakery.recipes import Recipe
from assets.tower_defender.interface import (
    ceremony,
    desk,
    doors,
    furniture,
    gloves,
    icons,
    marks,
    panels,
    signs,
    tracks,
    winnings,
)


def recipes() -> list[Recipe]:
    battle = (furniture, panels, icons, marks)
    menus = (desk, doors, winnings, tracks, signs, gloves, ceremony)
    return [recipe for part in (*battle, *menus) for recipe in part.recipes()]
