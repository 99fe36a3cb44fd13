"""A menu that works alike by pad, keys, mouse and touch. Its items say how they look and act."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import Protocol

import pygame

from game.engine.geometry import Point
from game.engine.input import Input, Nav
from game.engine.scene import Scene, Widget
from game.kit.focus import neighbour

PRESSED_TICKS = 8

Action = Callable[[], Scene | None]
"""Gives the scene to go to, or None to stay."""

SIDEWAYS = {Nav.LEFT: -1, Nav.RIGHT: 1}


class Look(IntEnum):
    """An item's state, and the index of its frame in a sprite."""

    IDLE = 0
    FOCUSED = 1
    PRESSED = 2


class Item(ABC):
    """One thing in a menu."""

    def __init__(self, label: str, area: pygame.Rect, hint: str = "") -> None:
        self.label = label
        self.area = area
        self.hint = hint

    @property
    def value(self) -> str:
        return ""

    @abstractmethod
    def choose(self) -> Scene | None: ...

    @abstractmethod
    def draw(self, canvas: pygame.Surface, look: Look, lowered_by: float) -> None: ...


class Adjustable(Item):
    """An item that takes Left and Right for itself, and can be dragged."""

    def choose(self) -> None:
        pass

    @abstractmethod
    def step(self, by: int) -> None: ...

    def grasp(self, at: Point) -> None:
        self.drag(at)

    @abstractmethod
    def drag(self, to: Point) -> None: ...


class MenuSounds(Protocol):
    """An item makes its own sound when it is chosen."""

    def on_move(self) -> None: ...

    def on_back(self) -> None: ...


class Menu:
    """Pointing at an item focuses it."""

    def __init__(
        self,
        items: Sequence[Item],
        sounds: MenuSounds,
        back: Action | None = None,
        focus: int = 0,
    ) -> None:
        self.items = items
        self.focus = focus
        self.may_step_to: Callable[[Item, Nav], bool] = lambda _item, _way: True
        """Whether the focus can move to an item, that way, from where it is now."""
        self._sounds = sounds
        self._back = back
        self._grasped: Item | None = None
        self._pressed_ticks_left = 0

    @property
    def focused(self) -> Item:
        return self.items[self.focus]

    def update(self, given: Input) -> Scene | None:
        """The scene that was chosen, if one was."""
        self._pressed_ticks_left = max(0, self._pressed_ticks_left - 1)
        if given.clicked_at:
            return self._click(given.clicked_at, given.dragged_to)
        if given.dragged_to and isinstance(self._grasped, Adjustable):
            self._grasped.drag(given.dragged_to)
        elif given.pointed_at and (pointed := self._index_at(given.pointed_at)) is not None:
            self.move_to(pointed)
        for nav in given.nav:
            if nav is Nav.CONFIRM:
                return self._choose()
            if nav is Nav.BACK:
                return self._go_back()
            self._steer(nav)
        return None

    def draw(self, canvas: pygame.Surface, lowered_by: float = 0) -> None:
        in_focus = Look.PRESSED if self._pressed_ticks_left else Look.FOCUSED
        for item in self.items:
            item.draw(canvas, in_focus if item is self.focused else Look.IDLE, lowered_by)

    def widgets(self) -> list[Widget]:
        return [Widget(i.label, i.area, i is self.focused, i.value) for i in self.items]

    def move_to(self, index: int) -> None:
        if index != self.focus:
            self.focus = index
            self._pressed_ticks_left = 0
            self._sounds.on_move()

    def _click(self, at: Point, dragged_to: Point | None) -> Scene | None:
        self._grasped = None
        if (clicked := self._index_at(at)) is None:
            return None
        self.focus = clicked
        self._grasped = self.focused
        if isinstance(self._grasped, Adjustable):
            self._grasped.grasp(dragged_to or at)
            return None
        return self._choose()

    def _steer(self, nav: Nav) -> None:
        if isinstance(self.focused, Adjustable) and nav in SIDEWAYS:
            self.focused.step(SIDEWAYS[nav])
        else:
            items, focused = self.items, self.focused
            within_reach = [i for i in items if i is focused or self.may_step_to(i, nav)]
            found = neighbour([i.area for i in within_reach], within_reach.index(focused), nav)
            self.move_to(items.index(within_reach[found]))

    def _index_at(self, point: Point) -> int | None:
        hits = (index for index, item in enumerate(self.items) if item.area.collidepoint(point))
        return next(hits, None)

    def _go_back(self) -> Scene | None:
        if not self._back:
            return None
        self._sounds.on_back()
        return self._back()

    def _choose(self) -> Scene | None:
        self._pressed_ticks_left = PRESSED_TICKS
        return self.focused.choose()
