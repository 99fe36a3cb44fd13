"""Menu items that hold a choice: a tab that is one of a set, and a stepper."""

from collections.abc import Callable

import pygame

from game.engine.geometry import Point
from game.kit.menu import Adjustable, Item, Look
from game.man_over_board.content import palette
from game.man_over_board.view.props import Props

TAB_SIZE = (136, 36)
TAB_PITCH = 148
STEPPER_SIZE = (264, 40)


class Tab(Item):
    """Choosing it unchooses the others of its set, since they all ask the same thing."""

    def __init__(
        self,
        props: Props,
        label: str,
        centre: tuple[int, int],
        *,
        is_chosen: Callable[[], bool],
        choose: Callable[[], None],
        hint: str = "",
    ) -> None:
        super().__init__(label, pygame.Rect((0, 0), TAB_SIZE).move_to(center=centre), hint)
        self._props = props
        self._is_chosen = is_chosen
        self._choose = choose

    @property
    def value(self) -> str:
        return "Chosen" if self._is_chosen() else ""

    def choose(self) -> None:
        self._props.on_choose()
        self._choose()

    def draw(self, canvas: pygame.Surface, look: Look, lowered_by: float) -> None:
        x, y = self.area.centerx, self.area.centery + lowered_by
        self._props.pictures.frames("tab")[look + len(Look) * self._is_chosen()].draw(canvas, x, y)
        baseline = self._props.small_button.baselines[look]
        self._props.small.sprite(self.label, palette.ABYSS).draw(canvas, x, y + baseline)


class Stepper(Adjustable):
    """Left and Right step it, and so does a press on either end. It shows only its value."""

    def __init__(
        self,
        props: Props,
        label: str,
        centre: tuple[int, int],
        *,
        read: Callable[[], str],
        step: Callable[[int], None],
        hint: str = "",
    ) -> None:
        super().__init__(label, pygame.Rect((0, 0), STEPPER_SIZE).move_to(center=centre), hint)
        self._props = props
        self._read = read
        self._step = step

    @property
    def value(self) -> str:
        return self._read()

    def choose(self) -> None:
        self.step(1)

    def step(self, by: int) -> None:
        self._props.on_move()
        self._step(by)

    def grasp(self, at: Point) -> None:
        self.step(-1 if at[0] < self.area.left + self.area.width / 3 else 1)

    def drag(self, to: Point) -> None:
        """A press steps it once, however the finger slides."""

    def draw(self, canvas: pygame.Surface, look: Look, lowered_by: float) -> None:
        x, y = self.area.centerx, self.area.centery + lowered_by
        self._props.pictures.frames("stepper")[look].draw(canvas, x, y)
        baseline = self._props.small_button.baselines[look]
        self._props.small.sprite(self.value, palette.ABYSS).draw(canvas, x, y + baseline)
