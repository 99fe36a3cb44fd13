"""The frame that the shared menus have in common: a panel, its heading, and a line of help."""

from collections.abc import Sequence

import pygame

from game.arcade.content import layout, palette
from game.arcade.menus.cover import Cover
from game.arcade.venue import Venue
from game.engine.geometry import CENTRE_X
from game.engine.input import Button, Input, Nav
from game.engine.scene import Scene, Widget
from game.kit.menu import Item, Menu
from game.kit.text import Align

LEFT_X, RIGHT_X = 80, 880
BUTTONS_Y = 432
FOOT_Y = 488


def draw_panel(canvas: pygame.Surface, venue: Venue, sprite: str, heading: str, top: float) -> None:
    """The heading is on a marquee that straddles the panel's top edge."""
    venue.skin.pictures.sprite(sprite).draw(canvas, CENTRE_X, top)
    venue.skin.draw_marquee(canvas, heading, top)


class PanelScreen(Scene):
    """Subclasses give it a title and a menu."""

    title: str
    _menu: Menu

    def __init__(self, venue: Venue, cover: Cover) -> None:
        self._venue = venue
        self._skin = venue.skin
        self._cover = cover

    @property
    def heading(self) -> str:
        return self.title

    def update(self, given: Input) -> Scene:
        self._cover.play_music()
        return self._menu.update(given) or self

    def draw(self, canvas: pygame.Surface) -> None:
        canvas.blit(self._cover.still, (0, 0))
        draw_panel(canvas, self._venue, "panel", self.title, layout.PANEL_TOP)
        self._draw_menu(canvas)
        if hint := self._hint():
            help_line = self._skin.small.sprite(hint, self._hint_colour(), Align.LEFT)
            help_line.draw(canvas, LEFT_X, FOOT_Y + 6)
        self._draw_prompts(canvas)

    def widgets(self) -> list[Widget]:
        return self._menu.widgets()

    def _draw_menu(self, canvas: pygame.Surface) -> None:
        self._menu.draw(canvas)

    def _draw_prompts(self, canvas: pygame.Surface) -> None:
        self._venue.prompts.draw_row(canvas, self._prompts(), RIGHT_X, FOOT_Y)

    def _hint(self) -> str:
        return self._menu.focused.hint

    def _hint_colour(self) -> str:
        """Anything but the focused item's usual hint is news, and should catch the eye."""
        return palette.LILAC if self._hint() == self._menu.focused.hint else palette.CYAN

    def _prompts(self) -> Sequence[tuple[Button | Nav, str]]:
        return [(Nav.CONFIRM, "Choose"), (Nav.BACK, "Back")]

    def _menu_of(self, items: Sequence[Item], focus: int = 0) -> Menu:
        return Menu(items, self._skin, self._cover.back, focus)

    def _covered(self) -> Cover:
        """For a screen that opens from this one."""
        return self._cover._replace(back=lambda: self)
