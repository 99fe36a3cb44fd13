"""A tower or a peep in its compartment."""

from typing import NamedTuple

import pygame

from game.kit.menu import Look
from game.kit.sprites import Sprite
from game.kit.text import Align
from game.tower_defender.content import palette
from game.tower_defender.content.layout import PANEL_SIZE, SLOT_HEIGHT, slug
from game.tower_defender.content.peeps import PEEPS
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.view.desk.lettering import Lettering
from game.tower_defender.view.hud.shop import DEAR, FOCUSED, IDLE, PACKED, preview_origin
from game.tower_defender.view.props import Props

WIDTH = 80
FADED_OPACITY, SHADOW_OPACITY = 0.6, 0.8
PEEP_Y, BADGE_INSET = 30, 11


class Slot(NamedTuple):
    """How one is shown."""

    name: str
    is_chosen: bool = False
    is_locked: bool = False
    marbles: int = 0
    """Its price, if it is on sale."""
    badge: str = ""
    ranks: int = 0


def slot_area(left: int, top: int, place: int, columns: int, pitch: tuple[int, int]) -> pygame.Rect:
    row, column = divmod(place, columns)
    return pygame.Rect(left + column * pitch[0], top + row * pitch[1], WIDTH, SLOT_HEIGHT)


def draw_slot(
    props: Props, slot: Slot, canvas: pygame.Surface, area: pygame.Rect, look: Look
) -> None:
    write, is_owned = Lettering(props, canvas), not (slot.is_locked or slot.marbles)
    if look is not Look.IDLE:
        props.draw_panel(canvas, "key-brass", area, Look.FOCUSED)
    lining = FOCUSED if slot.is_chosen else PACKED if slot.badge else IDLE if is_owned else DEAR
    props.panel("slot", (area.width, PANEL_SIZE[1]), lining).draw(canvas, area.x, area.y)
    if slot.name in PEEPS:
        write.icon(f"portrait-{slug(slot.name)}", area.centerx, area.y + PEEP_Y)
    else:
        _tower(props, slot).draw(canvas, *preview_origin(area))
    colour = palette.STEEL if slot.is_locked else palette.WHITE
    write.label(slot.name, area.centerx, area.bottom - 4, colour, Align.CENTRE)
    x, y = area.right - BADGE_INSET, area.y + BADGE_INSET
    if badge := "padlock" if slot.is_locked else "marble-small" if slot.marbles else slot.badge:
        write.icon(badge, x, y)
    if slot.marbles:
        props.outlined(props.small, str(slot.marbles), palette.LEMON).draw(canvas, x, y + 24)
    if slot.ranks:
        ranks = props.outlined(props.small, f"+{slot.ranks}", palette.LEMON)
        ranks.draw(canvas, area.x + 3 + ranks.width // 2, y + 5)


def _tower(props: Props, slot: Slot) -> Sprite:
    kind = TOWERS[slot.name]
    if slot.is_locked:
        return props.portrait(kind).silhouette(palette.INK, SHADOW_OPACITY)
    return props.ghost(kind, FADED_OPACITY) if slot.marbles else props.portrait(kind)
