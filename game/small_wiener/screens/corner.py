"""The two icons at the top right of play: the game's own menu, and Pause."""

import pygame

from game.engine.geometry import Point
from game.engine.input import Button, Input
from game.engine.scene import Widget
from game.small_wiener.view.props import Props

AREAS = {Button.SELECT: pygame.Rect(792, 6, 44, 44), Button.START: pygame.Rect(852, 6, 44, 44)}
"""The corner itself belongs to the page's fullscreen button."""
PROMPT_BELOW, WIDEST_PROMPT = 14, 56


class Corner:
    """Each icon stands for the button that does the same."""

    def __init__(self, props: Props, menu_label: str, menu_picture: str) -> None:
        self._props = props
        self._labels = {Button.SELECT: menu_label, Button.START: "Pause"}
        self._pictures = {Button.SELECT: menu_picture, Button.START: "icon-pause"}
        self._pointed_at: Button | None = None

    def clicked(self, given: Input) -> Button | None:
        """Call it on every tick."""
        if given.pointed_at:
            self._pointed_at = _icon_at(given.pointed_at)
        return _icon_at(given.clicked_at) if given.clicked_at else None

    def draw(self, canvas: pygame.Surface) -> None:
        props = self._props
        for button, area in AREAS.items():
            icon = props.pictures.frames(self._pictures[button])[button is self._pointed_at]
            icon.draw(canvas, *area.center)
            if not props.is_by_touch and (legend := props.prompts.legend(button)):
                # A pad's names are wider than the icons, so they spread apart.
                spill = max(0, props.prompts.width_of(legend) - WIDEST_PROMPT) / 2
                x = area.centerx + (spill if button is Button.START else -spill)
                props.prompts.draw_legend(canvas, legend, x, area.bottom + PROMPT_BELOW)

    def widgets(self) -> list[Widget]:
        return [Widget(self._labels[button], area) for button, area in AREAS.items()]


def _icon_at(point: Point) -> Button | None:
    return next((button for button, area in AREAS.items() if area.collidepoint(point)), None)
