"""A chest with a drawer for each category. One that holds nothing is shut."""

from bisect import bisect_right
from typing import NamedTuple

import pygame

from game.engine.devices.bindings import Family
from game.engine.geometry import PICTURE_HEIGHT, PICTURE_WIDTH
from game.kit.text import Align
from game.tower_defender.content import palette
from game.tower_defender.content.layout import (
    BOARD_BOTTOM,
    PANEL_SIZE,
    SLOT_HEIGHT,
    SLOT_PICTURE_HEIGHT,
)
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.content.weapons import Category, TowerKind
from game.tower_defender.rules.state import State
from game.tower_defender.rules.trading import building_price
from game.tower_defender.view.hand import Hand
from game.tower_defender.view.hud.controls import Control, Take, Zone
from game.tower_defender.view.props import Props

AREA = pygame.Rect(0, BOARD_BOTTOM, PICTURE_WIDTH, PICTURE_HEIGHT - BOARD_BOTTOM)
MARGIN, GAP, RIM = 2, 2, 2
SLOTS_TOP, FRONT_TOP = 445, 517
WIDEST_SLOT, NARROWEST_SHUT = 76, 88
TOWER_FOOT = 17
"""From a tower's origin down to the floor of its slot."""
COIN_NEEDS_WIDTH = 50
DEAR_OPACITY = 0.5
IDLE, FOCUSED, HELD, DEAR, PACKED = range(5)


class Drawer(NamedTuple):
    """`slots` is empty if it is shut."""

    category: Category
    area: pygame.Rect
    slots: dict[TowerKind, pygame.Rect]


class Shop:
    """It changes seldom, so its picture is kept and copied."""

    def __init__(self, props: Props, state: State, hand: Hand) -> None:
        self._props = props
        self._state = state
        self._hand = hand
        self.drawers = drawers_for(state.level.stock)
        self._slots = {kind: area for drawer in self.drawers for kind, area in drawer.slots.items()}
        self._prices = {kind: building_price(state, kind.name) for kind in self._slots}
        self._rising_prices = sorted(self._prices.values())
        self.controls = [
            Control(kind.name, area, Zone.SHOP, Take(kind), str(self._prices[kind]))
            for kind, area in self._slots.items()
        ]
        self._picture = pygame.Surface(AREA.size)
        self._shown: object = None

    def draw(self, canvas: pygame.Surface) -> None:
        pictures = self._props.pictures
        pictures.sprite("tray-shade").draw(canvas)
        has_digits = self._props.prompts.family is Family.KEYBOARD
        affordable = bisect_right(self._rising_prices, self._state.credits)
        focus = self._hand.focus if self._hand.focus in TOWERS else ""
        shown = (self._hand.held, focus, affordable, has_digits)
        if shown == self._shown:
            canvas.blit(self._picture, AREA)
            return
        self._shown = shown
        looks = {kind: self._look_of(kind) for kind in self._slots}
        pictures.sprite("tray").draw(canvas)
        for digit, drawer in enumerate(self.drawers, 1):
            self._draw_drawer(canvas, drawer, looks, str(digit) if has_digits else "")
        self._picture.blit(canvas, (0, 0), AREA)

    def _look_of(self, kind: TowerKind) -> int:
        if kind is self._hand.held:
            return HELD
        if kind.name == self._hand.focus:
            return FOCUSED
        return DEAR if self._prices[kind] > self._state.credits else IDLE

    def _draw_drawer(
        self, canvas: pygame.Surface, drawer: Drawer, looks: dict[TowerKind, int], digit: str
    ) -> None:
        props, (category, area, slots) = self._props, drawer
        props.draw_panel(canvas, "drawer", area)
        if not slots:
            self._draw_shut(canvas, drawer)
            return
        for kind, slot in slots.items():
            self._draw_slot(canvas, kind, slot, looks[kind])
        is_lit = any(looks[kind] in {FOCUSED, HELD} for kind in slots)
        front, colour = pygame.Rect(area.x, FRONT_TOP, area.width, PANEL_SIZE[1]), palette.WHITE
        props.draw_panel(canvas, "drawer", front, frame=is_lit)
        colour, baseline = (palette.INK if is_lit else colour), FRONT_TOP + 17
        name = props.small.sprite(category.capitalize(), colour, Align.LEFT)
        x = area.x + 6
        if name.width + 42 <= area.width:
            props.pictures.frames(f"category-{category}")[is_lit].draw(canvas, x + 7, baseline - 5)
            x += 18
        name.draw(canvas, x, baseline)
        if digit:
            key = props.small.sprite(digit, palette.INK if is_lit else palette.SAND, Align.RIGHT)
            key.draw(canvas, area.right - 6, baseline)
        else:
            props.pictures.sprite("knob").draw(canvas, area.right - 10, baseline - 5)

    def _draw_shut(self, canvas: pygame.Surface, drawer: Drawer) -> None:
        props, (category, area, _) = self._props, drawer
        props.draw_panel(canvas, "drawer-inlay", area.inflate(-12, -14))
        props.pictures.sprite(f"category-{category}").draw(canvas, area.centerx, area.y + 22)
        props.small.sprite(category.capitalize(), palette.SAND).draw(
            canvas, area.centerx, area.y + 48
        )
        props.text.sprite("Empty", palette.TAN).draw(canvas, area.centerx, area.y + 70)

    def _draw_slot(
        self, canvas: pygame.Surface, kind: TowerKind, slot: pygame.Rect, look: int
    ) -> None:
        props, price = self._props, self._prices[kind]
        is_dear = price > self._state.credits
        props.panel("slot", (slot.width, PANEL_SIZE[1]), look).draw(canvas, slot.x, slot.y)
        picture = props.ghost(kind, DEAR_OPACITY) if is_dear else props.portrait(kind)
        picture.draw(canvas, *preview_origin(slot))
        words = props.small.sprite(str(price), palette.BLUSH if is_dear else palette.WHITE)
        x, baseline = slot.centerx, slot.bottom - 4
        if slot.width >= COIN_NEEDS_WIDTH:
            x += 8
            props.pictures.sprite("coin-small").draw(canvas, x - words.width / 2 - 9, baseline - 5)
        words.draw(canvas, x, baseline)


def preview_origin(slot: pygame.Rect) -> tuple[int, int]:
    return slot.centerx, slot.y + SLOT_PICTURE_HEIGHT - TOWER_FOOT


def drawers_for(stock: tuple[str, ...]) -> list[Drawer]:
    kinds = {
        c: [k for k in TOWERS.values() if k.category is c and k.name in stock] for c in Category
    }
    shut = sum(not held for held in kinds.values())
    room = PICTURE_WIDTH - 2 * MARGIN - GAP * (len(kinds) - 1) - 2 * RIM * len(kinds)
    slot_width = min(WIDEST_SLOT, (room - shut * NARROWEST_SHUT) // len(stock))
    spare = room - slot_width * len(stock)
    drawers, x = [], MARGIN + (0 if shut else spare // 2)
    for category, held in kinds.items():
        width = 2 * RIM + (slot_width * len(held) or spare // shut)
        slots = {
            kind: pygame.Rect(x + RIM + place * slot_width, SLOTS_TOP, slot_width, SLOT_HEIGHT)
            for place, kind in enumerate(held)
        }
        drawers.append(
            Drawer(
                category, pygame.Rect(x, SLOTS_TOP, width, PICTURE_HEIGHT - SLOTS_TOP + 1), slots
            )
        )
        x += width + GAP
    return drawers
