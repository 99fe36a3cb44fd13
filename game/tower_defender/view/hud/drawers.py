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
NAME_NEEDS_WIDTH, WIDEST_SLOT = 76, 124


class Drawer(NamedTuple):
    """It is drawn out to the right of its spine. Shut, it has no `slots`."""

    category: Category
    area: pygame.Rect
    slots: dict[TowerKind, pygame.Rect]
    has_spine: bool
    """An open one has none in a chest that is too full for the towers' names."""


def drawers_for(stock: tuple[str, ...]) -> list[Drawer]:
    """The slots take what room they can use, and the shut drawers share the rest."""
    contents = {
        category: [k for k in TOWERS.values() if k.category is category and k.name in stock]
        for category in Category
    }
    shut = sum(not held for held in contents.values())
    opened = len(contents) - shut
    room = PICTURE_WIDTH - 2 * MARGIN - GAP * (len(contents) - 1) - shut * SPINE_WIDTH
    has_spines = room - opened * (SPINE_WIDTH + RIM) >= NAME_NEEDS_WIDTH * len(stock)
    lead = SPINE_WIDTH if has_spines else RIM
    room -= opened * (lead + RIM)
    slot_width = min(WIDEST_SLOT, room // len(stock))
    spare = room - slot_width * len(stock)
    widening, spare = divmod(spare, shut) if shut else (0, spare)
    drawers, x = [], MARGIN + spare // 2
    for category, held in contents.items():
        width = lead + slot_width * len(held) + RIM if held else SPINE_WIDTH + widening
        slots = {
            kind: pygame.Rect(x + lead + place * slot_width, TOP, slot_width, SLOT_HEIGHT)
            for place, kind in enumerate(held)
        }
        area = pygame.Rect(x, TOP, width, HEIGHT)
        drawers.append(Drawer(category, area, slots, has_spines))
        x += width + GAP
    return drawers
