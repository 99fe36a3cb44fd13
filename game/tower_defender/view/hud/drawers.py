"""Where the shop's drawers and slots lie, whatever was brought to the battle."""

from typing import NamedTuple

import pygame

from game.engine.geometry import PICTURE_HEIGHT, PICTURE_WIDTH
from game.tower_defender.content.layout import PANEL_SIZE, SLOT_HEIGHT
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.content.weapons import Category, TowerKind

MARGIN, GAP, RIM, TOP = 2, 2, 2, 445
HEIGHT = PICTURE_HEIGHT - TOP + 1
SPINE_WIDTH = PANEL_SIZE[0]
NAME_NEEDS_WIDTH = 76


class Drawer(NamedTuple):
    """It is drawn out to the right of its spine. Shut, it is only that, and has no `slots`."""

    category: Category
    area: pygame.Rect
    slots: dict[TowerKind, pygame.Rect]
    has_spine: bool
    """An open one has none in a chest that is too full for the towers' names."""


def drawers_for(stock: tuple[str, ...]) -> list[Drawer]:
    """The slots share all the room that the drawers leave."""
    contents = {
        category: [k for k in TOWERS.values() if k.category is category and k.name in stock]
        for category in Category
    }
    shut = sum(not held for held in contents.values())
    opened = len(contents) - shut
    room = PICTURE_WIDTH - 2 * MARGIN - GAP * (len(contents) - 1) - shut * SPINE_WIDTH
    has_spines = room - opened * (SPINE_WIDTH + RIM) >= NAME_NEEDS_WIDTH * len(stock)
    lead = SPINE_WIDTH if has_spines else RIM
    slot_width, spare = divmod(room - opened * (lead + RIM), len(stock))
    drawers, x = [], MARGIN + spare // 2
    for category, held in contents.items():
        width = lead + slot_width * len(held) + RIM if held else SPINE_WIDTH
        slots = {
            kind: pygame.Rect(x + lead + place * slot_width, TOP, slot_width, SLOT_HEIGHT)
            for place, kind in enumerate(held)
        }
        area = pygame.Rect(x, TOP, width, HEIGHT)
        drawers.append(Drawer(category, area, slots, has_spines or not held))
        x += width + GAP
    return drawers
