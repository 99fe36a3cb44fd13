"""What every view and screen draws and sounds with."""

from functools import cache, lru_cache

import pygame

from game.engine.devices.bindings import Family
from game.kit.pack import Pack
from game.kit.prompts import Prompts
from game.kit.services import Feedback
from game.kit.sprites import Sprite
from game.kit.text import Typeface
from game.tower_defender.content.layout import PANEL_SIZE, slug
from game.tower_defender.content.muzzles import MUZZLES, REST_FRAME
from game.tower_defender.content.palette import INK
from game.tower_defender.content.weapons import TowerKind
from game.tower_defender.rules.armoury import weapon_of
from game.tower_defender.view.previews import Previews

OUTLINE = ((-2, 0), (2, 0), (0, -2), (0, 2), (-1, -1), (1, -1), (-1, 2), (1, 2))


class Props:
    """One set lasts for a visit, so that nothing is rendered twice."""

    def __init__(self, pack: Pack, prompts: Prompts, feedback: Feedback) -> None:
        self.pictures = pack.pictures
        self.previews = Previews(pack.pictures)
        self.play = pack.play
        self.prompts = prompts
        self.feedback = feedback
        self.text = pack.typeface("text", 16)
        self.small = pack.typeface("display", 16)
        self.medium = pack.typeface("display", 21)
        self.large = pack.typeface("display", 36)
        self.wrapped = lru_cache(256)(self.text.wrapped)
        self.portrait = cache(self._portrait)
        self.ghost = cache(self._ghost)
        self.outlined = lru_cache(128)(_outlined)
        self._stretched = lru_cache(512)(self._stretch)

    @property
    def is_by_touch(self) -> bool:
        return self.prompts.family is Family.TOUCH

    def on_move(self) -> None:
        self.play("menu-move")

    def on_choose(self) -> None:
        self.play("menu-choose")

    def panel(self, name: str, size: tuple[int, int], frame: int = 0) -> Sprite:
        """Its origin is its top left."""
        return self._stretched(name, frame, size[0] - PANEL_SIZE[0], size[1] - PANEL_SIZE[1])

    def draw_panel(
        self, canvas: pygame.Surface, name: str, area: pygame.Rect, frame: int = 0
    ) -> None:
        self.panel(name, area.size, frame).draw(canvas, area.x, area.y)

    def base_of(self, kind: TowerKind, level: int, specialisation: str) -> Sprite:
        damage_type = weapon_of(kind, level, specialisation).damage_type
        bases = self.pictures.frames(f"base-{kind.category}-{damage_type}")
        return bases[-1 if specialisation else level - 1]

    def _portrait(self, kind: TowerKind, level: int = 1, specialisation: str = "") -> Sprite:
        """The tower at rest, in one piece."""
        heads = self.pictures.frames(f"head-{slug(specialisation or kind.name)}")
        head = heads[REST_FRAME if MUZZLES[kind.name].reach else 0]
        return Sprite.joined([(self.base_of(kind, level, specialisation), 0, 0), (head, 0, 0)])

    def _ghost(self, kind: TowerKind, opacity: float) -> Sprite:
        return self.portrait(kind).faded(opacity)

    def _stretch(self, name: str, frame: int, wider: int, taller: int) -> Sprite:
        return self.pictures.frames(name)[frame].stretched(wider, taller)


def _outlined(typeface: Typeface, words: str, colour: str) -> Sprite:
    """For text with no plate behind it."""
    ink = typeface.sprite(words, INK)
    return Sprite.joined([*((ink, *at) for at in OUTLINE), (typeface.sprite(words, colour), 0, 0)])
