"""A chest with a drawer for each category. One that holds nothing is shut."""

from bisect import bisect_right

import pygame

from game.engine.devices.bindings import Family
from game.engine.geometry import PICTURE_HEIGHT, PICTURE_WIDTH
from game.kit.text import Align
from game.tower_defender.content import palette
from game.tower_defender.content.layout import BOARD_BOTTOM, PANEL_SIZE, SLOT_PICTURE_HEIGHT
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.content.weapons import TowerKind
from game.tower_defender.rules.state import State
from game.tower_defender.rules.trading import building_price
from game.tower_defender.view.hand import Hand
from game.tower_defender.view.hud.controls import Control, Take, Zone
from game.tower_defender.view.hud.drawers import SPINE_WIDTH, Drawer, drawers_for
from game.tower_defender.view.props import Props

AREA = pygame.Rect(0, BOARD_BOTTOM, PICTURE_WIDTH, PICTURE_HEIGHT - BOARD_BOTTOM)
FRONT_TOP, FRONT_BASELINE = 517, 534
TOWER_FOOT = 17
"""From a tower's origin down to the floor of its slot."""
COIN_NEEDS_WIDTH, LABEL_NEEDS_WIDTH = 50, 68
MOULDING = 6
DEAR_OPACITY = 0.5
IDLE, FOCUSED, HELD, DEAR, PACKED = range(5)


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
            self._props.draw_panel(canvas, "drawer", drawer.area)
            if drawer.slots:
                self._draw_open(canvas, drawer, looks, str(digit) if has_digits else "")
            else:
                self._draw_shut(canvas, drawer)
        self._picture.blit(canvas, (0, 0), AREA)

    def _look_of(self, kind: TowerKind) -> int:
        if kind is self._hand.held:
            return HELD
        if kind.name == self._hand.focus:
            return FOCUSED
        return DEAR if self._prices[kind] > self._state.credits else IDLE

    def _draw_shut(self, canvas: pygame.Surface, drawer: Drawer) -> None:
        props, area = self._props, drawer.area
        x, emblem_y = area.centerx, area.y + 16
        if area.width >= LABEL_NEEDS_WIDTH:
            field = area.inflate(-2 * MOULDING, 0).move_to(y=area.y + MOULDING)
            props.draw_panel(canvas, "drawer", field.move_to(height=FRONT_TOP - field.y))
            name = props.small.sprite(drawer.category.capitalize(), palette.SAND)
            name.draw(canvas, x, FRONT_BASELINE)
            emblem_y += MOULDING
        props.pictures.frames(f"category-{drawer.category}")[True].draw(canvas, x, emblem_y)
        props.pictures.sprite("knob").draw(canvas, x, area.centery)

    def _draw_open(
        self, canvas: pygame.Surface, drawer: Drawer, looks: dict[TowerKind, int], digit: str
    ) -> None:
        lit = [kind for kind in drawer.slots if looks[kind] in {FOCUSED, HELD}]
        for kind, slot in drawer.slots.items():
            self._draw_slot(canvas, kind, slot, looks[kind])
            if drawer.has_spine:
                colour = self._draw_front(canvas, slot, is_lit=kind in lit)
                name = self._props.small.sprite(kind.name, colour)
                name.draw(canvas, slot.centerx, FRONT_BASELINE)
        if drawer.has_spine:
            self._draw_spine(canvas, drawer, digit)
        else:
            self._draw_category(canvas, drawer, digit, is_lit=bool(lit))

    def _draw_front(self, canvas: pygame.Surface, above: pygame.Rect, *, is_lit: bool) -> str:
        """Gives the colour in which to write on it."""
        front = pygame.Rect(above.x, FRONT_TOP, above.width, PANEL_SIZE[1])
        self._props.draw_panel(canvas, "drawer", front, frame=is_lit)
        return palette.INK if is_lit else palette.WHITE

    def _draw_spine(self, canvas: pygame.Surface, drawer: Drawer, digit: str) -> None:
        props, area = self._props, drawer.area
        x = area.x + SPINE_WIDTH // 2
        props.pictures.sprite(f"category-{drawer.category}").draw(canvas, x, area.y + 16)
        props.pictures.sprite("knob").draw(canvas, x, area.centery)
        if digit:
            props.small.sprite(digit, palette.CREAM).draw(canvas, x, FRONT_BASELINE)

    def _draw_category(
        self, canvas: pygame.Surface, drawer: Drawer, digit: str, *, is_lit: bool
    ) -> None:
        props, area, y = self._props, drawer.area, FRONT_BASELINE
        colour, x = self._draw_front(canvas, area, is_lit=is_lit), area.x + 6
        name = props.small.sprite(drawer.category.capitalize(), colour, Align.LEFT)
        if name.width + 42 <= area.width:
            props.pictures.frames(f"category-{drawer.category}")[is_lit].draw(canvas, x + 7, y - 5)
            x += 18
        name.draw(canvas, x, y)
        if digit:
            key = props.small.sprite(digit, palette.INK if is_lit else palette.SAND, Align.RIGHT)
            key.draw(canvas, area.right - 6, y)
        else:
            props.pictures.sprite("knob").draw(canvas, area.right - 10, y - 5)

    def _draw_slot(
        self, canvas: pygame.Surface, kind: TowerKind, slot: pygame.Rect, look: int
    ) -> None:
        props, price = self._props, self._prices[kind]
        is_dear = price > self._state.credits
        props.panel("slot", (slot.width, PANEL_SIZE[1]), look).draw(canvas, slot.x, slot.y)
        x, y = preview_origin(slot)
        (props.ghost(kind, DEAR_OPACITY) if is_dear else props.portrait(kind)).draw(canvas, x, y)
        self._draw_price(canvas, price, slot, palette.BLUSH if is_dear else palette.WHITE)

    def _draw_price(
        self, canvas: pygame.Surface, price: int, slot: pygame.Rect, colour: str
    ) -> None:
        words = self._props.small.sprite(str(price), colour)
        x, baseline = slot.centerx, slot.bottom - 4
        if slot.width >= COIN_NEEDS_WIDTH:
            x += 8
            coin = self._props.pictures.sprite("coin-small")
            coin.draw(canvas, x - words.width / 2 - 9, baseline - 5)
        words.draw(canvas, x, baseline)


def preview_origin(slot: pygame.Rect) -> tuple[int, int]:
    return slot.centerx, slot.y + SLOT_PICTURE_HEIGHT - TOWER_FOOT
