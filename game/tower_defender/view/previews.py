"""True pictures of maps: each is the battle's own table, made smaller."""

import pygame

from game.kit.sprites import Pictures
from game.tower_defender.content import palette
from game.tower_defender.content.levels.parts import Level
from game.tower_defender.rules.board import board_of
from game.tower_defender.view.ground import work_on_ground, work_on_preview

SMALL, LARGE = (264, 110), (384, 160)
MOST_KEPT = 24


class Previews:
    """A table takes several frames' time to lay out, so each `allow_one` buys one stage of one."""

    def __init__(self, pictures: Pictures) -> None:
        self._pictures = pictures
        self._made: dict[tuple[str, str], dict[tuple[int, int], pygame.Surface]] = {}
        self._may_make = False

    def allow_one(self) -> None:
        self._may_make = True

    def allow_none(self) -> None:
        self._may_make = False

    def prepare_battle(self, level: Level) -> None:
        """Spends a stage that no preview has wanted on the table that is about to be played."""
        if self._may_make:
            self._may_make = False
            work_on_ground(self._pictures, board_of(level.map), level.tabletop)

    def draw(self, canvas: pygame.Surface, level: Level, area: pygame.Rect) -> None:
        name = level.map, level.tabletop
        if name not in self._made and self._may_make:
            self._may_make = False
            if whole := work_on_preview(self._pictures, level):
                self._made = dict(list(self._made.items())[1 - MOST_KEPT :])
                self._made[name] = {
                    size: pygame.transform.smoothscale(whole, size) for size in (SMALL, LARGE)
                }
        if name in self._made:
            canvas.blit(self._made[name][area.size], area)
        else:
            canvas.fill(palette.PINE, area)
