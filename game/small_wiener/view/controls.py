"""The items of this game's menus."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

import pygame

from game.engine.geometry import CENTRE_X, Point
from game.engine.scene import Scene
from game.kit.choice import Choice, ChoiceStyle
from game.kit.menu import Action, Adjustable, Item, Look
from game.kit.sprites import Frames, Sprite
from game.kit.text import Align
from game.small_wiener.content.palette import FLAME, INK, MOONBEAM
from game.small_wiener.view.props import Props

Value = TypeVar("Value")

ROW_SIZE, TAB_SIZE = (400, 34), (140, 36)
BUTTON_SIZES = {"button": (272, 44), "button-small": (160, 40)}
BUTTON_GAP, LABEL_TO_EDGE = 12, 24
INSET, BASELINE = 20, 7
VALUE_FROM_RIGHT, ARROWS_APART = 104, 80
LABEL_COLOURS = (MOONBEAM, INK, INK)


def button(
    props: Props, label: str, centre: tuple[int, int], act: Action, picture: str = "button"
) -> Choice:
    frames, baselines = props.pictures.frames(picture), (BASELINE, BASELINE, BASELINE + 1)
    width, height = BUTTON_SIZES[picture]
    if (wider := props.medium.width_of(label) + 2 * LABEL_TO_EDGE - width) > 0:
        frames, width = _widened(frames, wider), width + wider
    style = ChoiceStyle(
        (width, height), frames, props.medium, LABEL_COLOURS, baselines, props.on_choose
    )
    return Choice(style, label, centre, act)


def _widened(frames: Frames, pixels: int) -> Frames:
    return tuple(Sprite.joined([(each.stretched(pixels, 0), -pixels // 2, 0)]) for each in frames)


def button_row(
    props: Props, actions: Mapping[str, Action], y: int, middle_x: int = CENTRE_X
) -> list[Choice]:
    row = [button(props, label, (0, y), act, "button-small") for label, act in actions.items()]
    left = middle_x - (sum(each.area.width + BUTTON_GAP for each in row) - BUTTON_GAP) // 2
    for each in row:
        each.area.left = left
        left = each.area.right + BUTTON_GAP
    return row


class Setting(NamedTuple, Generic[Value]):
    """Something that a row shows and changes."""

    label: str
    read: Callable[[], Value]
    write: Callable[[Value], None]
    hint: str = ""


class Row(Item):
    """It acts when chosen. A page gives it its place."""

    def __init__(self, props: Props, label: str, act: Action | None = None, hint: str = "") -> None:
        super().__init__(label, pygame.Rect((0, 0), ROW_SIZE), hint)
        self._props = props
        self._act = act

    def choose(self) -> Scene | None:
        if not self._act:
            return None
        self._props.on_choose()
        return self._act()

    def draw(self, canvas: pygame.Surface, look: Look, _lowered_by: float) -> None:
        props, area = self._props, self.area
        props.pictures.frames("row")[look].draw(canvas, *area.center)
        label = props.medium.sprite(self.label, LABEL_COLOURS[look], Align.LEFT)
        label.draw(canvas, area.left + INSET, area.centery + BASELINE)
        self._draw_value(canvas, look)

    def _draw_value(self, canvas: pygame.Surface, look: Look) -> None:
        """A plain row has none."""


class Switch(Row):
    """On or off."""

    def __init__(self, props: Props, setting: Setting[bool]) -> None:
        super().__init__(
            props, setting.label, lambda: setting.write(not setting.read()), setting.hint
        )
        self._is_on = setting.read

    @property
    def value(self) -> str:
        return "On" if self._is_on() else "Off"

    def _draw_value(self, canvas: pygame.Surface, look: Look) -> None:
        x, y = self.area.right - 42, self.area.centery
        self._props.pictures.frames("switch")[self._is_on()].draw(canvas, x, y)
        word = self._props.small.sprite(self.value, LABEL_COLOURS[look], Align.RIGHT)
        word.draw(canvas, x - 32, y + BASELINE - 1)


class Option(NamedTuple, Generic[Value]):
    """One of a stepper's values."""

    value: Value
    label: str
    hint: str


class Stepper(Row, Adjustable, Generic[Value]):
    """Goes round its options, by Left, Right, Confirm or its arrows."""

    def __init__(
        self, props: Props, setting: Setting[Value], options: Sequence[Option[Value]]
    ) -> None:
        super().__init__(props, setting.label)
        self._setting = setting
        self._options = options
        self.hint = options[self._index].hint

    @property
    def value(self) -> str:
        return self._options[self._index].label

    @property
    def _index(self) -> int:
        return [option.value for option in self._options].index(self._setting.read())

    def choose(self) -> None:
        self.step(1)

    def step(self, by: int) -> None:
        option = self._options[(self._index + by) % len(self._options)]
        self.hint = option.hint
        self._setting.write(option.value)
        self._props.on_move()

    def grasp(self, at: Point) -> None:
        left_arrow_x = self.area.right - VALUE_FROM_RIGHT - ARROWS_APART
        self.step(-1 if abs(at[0] - left_arrow_x) < ARROWS_APART / 2 else 1)

    def drag(self, to: Point) -> None:
        """It steps once for each click."""

    def _draw_value(self, canvas: pygame.Surface, look: Look) -> None:
        x, y = self.area.right - VALUE_FROM_RIGHT, self.area.centery
        colour = FLAME if look is Look.IDLE else INK
        self._props.small.sprite(self.value, colour).draw(canvas, x, y + BASELINE - 1)
        arrow = self._props.pictures.frames("arrow")[look is not Look.IDLE]
        for way in (-1, 1):
            arrow.facing(way).draw(canvas, x + way * ARROWS_APART, y)


class Medalled(Row):
    """A trial, with its medal if it has been cleared."""

    def __init__(self, props: Props, label: str, act: Action, hint: str, *, is_won: bool) -> None:
        super().__init__(props, label, act, hint)
        self._is_won = is_won

    @property
    def value(self) -> str:
        return "Cleared" if self._is_won else ""

    def _draw_value(self, canvas: pygame.Surface, _look: Look) -> None:
        medal = self._props.pictures.frames("medal")[self._is_won]
        medal.draw(canvas, self.area.right - 32, self.area.centery)


class Tab(Item):
    """Opens a page."""

    def __init__(
        self, props: Props, label: str, centre: Point, act: Action, *, is_open: bool
    ) -> None:
        super().__init__(label, pygame.Rect((0, 0), TAB_SIZE).move_to(center=centre))
        self._props = props
        self._act = act
        self._is_open = is_open

    @property
    def value(self) -> str:
        return "Open" if self._is_open else ""

    def choose(self) -> Scene | None:
        return self._act()

    def draw(self, canvas: pygame.Surface, look: Look, _lowered_by: float) -> None:
        is_marked = self._is_open and look is Look.IDLE
        self._props.pictures.frames("tab")[-1 if is_marked else look].draw(
            canvas, *self.area.center
        )
        label = self._props.medium.sprite(self.label, FLAME if is_marked else LABEL_COLOURS[look])
        label.draw(canvas, self.area.centerx, self.area.centery + BASELINE)
