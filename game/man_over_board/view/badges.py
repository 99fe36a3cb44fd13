"""The page of the records on which the swimming badges are sewn."""

from typing import NamedTuple

import pygame

from game.engine.geometry import CENTRE_X
from game.kit.sprites import Sprite
from game.man_over_board.content import palette
from game.man_over_board.content.badges import BADGES, Badge
from game.man_over_board.view.props import Props

ROWS = (BADGES[:6], BADGES[6:])
FIRST_ROW_Y, ROW_PITCH, COLUMN_PITCH = 196, 148, 140
NAME_BELOW = 72


def patch_of(props: Props, badge: Badge) -> Sprite:
    return props.pictures.sprite(f"badge-{badge.name.lower()}")


class BadgePage(NamedTuple):
    """One that is still to be won is a blank, with the speed that it asks for."""

    props: Props
    best_wpm: int

    def draw(self, canvas: pygame.Surface) -> None:
        for row, badges in enumerate(ROWS):
            for column, badge in enumerate(badges):
                x = CENTRE_X + (column - (len(badges) - 1) / 2) * COLUMN_PITCH
                self._draw_badge(canvas, badge, x, FIRST_ROW_Y + row * ROW_PITCH)

    def lines(self) -> list[str]:
        return [
            f"{each.name}, {'won' if self._has(each) else self._asks(each)}." for each in BADGES
        ]

    def _has(self, badge: Badge) -> bool:
        return self.best_wpm >= max(1, badge.wpm)

    @staticmethod
    def _asks(badge: Badge) -> str:
        return f"{badge.wpm} WPM" if badge.wpm else "Swim"

    def _draw_badge(self, canvas: pygame.Surface, badge: Badge, x: float, y: float) -> None:
        props, patch = self.props, patch_of(self.props, badge)
        if self._has(badge):
            patch.draw(canvas, x, y)
        else:
            patch.silhouette(palette.SAND, 0.45).draw(canvas, x, y)
            props.small.sprite(self._asks(badge), palette.AUBURN).draw(canvas, x, y + 8)
        props.small.sprite(badge.name, palette.ABYSS).draw(canvas, x, y + NAME_BELOW)
