"""What every view and screen of this game draws and sounds with."""

from functools import cache, lru_cache

import pygame

from game.engine.devices.bindings import Family, Legend
from game.engine.input import Button, Nav
from game.kit.pack import Pack
from game.kit.prompts import Prompts
from game.kit.props import BasicProps
from game.kit.services import Feedback
from game.kit.sprites import Sprite
from game.tower_defender.content.layout import PANEL_SIZE, slug
from game.tower_defender.content.palette import INK
from game.tower_defender.content.weapons import TowerKind
from game.tower_defender.rules.armoury import weapon_of
from game.tower_defender.view.previews import Previews

REWIND_KEY_CAP = Legend(Family.KEYBOARD, "R")


class Props(BasicProps):
    """A panel is baked small, and stretched once to each size."""

    ink = INK

    def __init__(self, pack: Pack, prompts: Prompts, feedback: Feedback) -> None:
        super().__init__(pack, prompts, feedback)
        self.previews = Previews(pack.pictures)
        self.text = pack.typeface("text", 16)
        self.small = pack.typeface("display", 16)
        self.medium = pack.typeface("display", 21)
        self.large = pack.typeface("display", 36)
        self.wrapped = lru_cache(256)(self.text.wrapped)
        self.portrait = cache(self._portrait)
        self.ghost = cache(self._ghost)
        self._stretched = lru_cache(512)(self._stretch)

    def legend(self, wanted: Button | Nav) -> Legend | None:
        """A keyboard rewinds by its hotkey, since its L2 opens a drawer."""
        is_hotkey = wanted is Button.L2 and self.prompts.family is Family.KEYBOARD
        return REWIND_KEY_CAP if is_hotkey else self.prompts.legend(wanted)

    def panel(self, name: str, size: tuple[int, int], frame: int = 0) -> Sprite:
        """Its origin is its top left."""
        return self._stretched(name, frame, size[0] - PANEL_SIZE[0], size[1] - PANEL_SIZE[1])

    def draw_panel(
        self, canvas: pygame.Surface, name: str, area: pygame.Rect, frame: int = 0
    ) -> None:
        self.panel(name, area.size, frame).draw(canvas, area.x, area.y)

    def base_of(self, kind: TowerKind, level: int, specialisation: str, size: str = "") -> Sprite:
        damage_type = weapon_of(kind, level, specialisation).damage_type
        bases = self.pictures.frames(f"{size}base-{kind.category}-{damage_type}")
        return bases[-1 if specialisation else level - 1]

    def _portrait(self, kind: TowerKind, level: int = 1, specialisation: str = "") -> Sprite:
        """The tower at rest, in one piece, and larger than on the table."""
        base = self.base_of(kind, level, specialisation, size="portrait-")
        head = self.pictures.sprite(f"portrait-head-{slug(specialisation or kind.name)}")
        return Sprite.joined([(base, 0, 0), (head, 0, 0)])

    def _ghost(self, kind: TowerKind, opacity: float) -> Sprite:
        return self.portrait(kind).faded(opacity)

    def _stretch(self, name: str, frame: int, wider: int, taller: int) -> Sprite:
        return self.pictures.frames(name)[frame].stretched(wider, taller)
