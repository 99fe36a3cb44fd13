"""What every view and screen draws and sounds with."""

import copy
from functools import cache

import pygame

from game.engine.devices.bindings import Family
from game.kit.pack import Pack
from game.kit.prompts import Prompts
from game.kit.services import Feedback
from game.kit.sprites import Frames
from game.kit.text import Align, Typeface
from game.small_wiener.content.palette import INK
from game.small_wiener.view.scenery import Wings

OUTLINE = ((-2, 0), (2, 0), (0, -2), (-1, 2), (1, 2))


class Props:
    """One set lasts for a visit, so that nothing is rendered twice."""

    def __init__(self, pack: Pack, prompts: Prompts, feedback: Feedback) -> None:
        self.pack = pack
        self.pictures = pack.pictures
        self.play = pack.play
        self.prompts = prompts
        self.feedback = feedback
        self.small = pack.typeface("text", 17)
        self.medium = pack.typeface("display", 20)
        self.large = pack.typeface("display", 32)
        self.huge = pack.typeface("display", 52)
        self.frames_facing = cache(self._frames_facing)
        self.wings = Wings(pack.pictures)
        self.is_hushed = False

    @property
    def is_by_touch(self) -> bool:
        return self.prompts.family is Family.TOUCH

    def hushed(self) -> "Props":
        """The same set, for a view that is only to be seen."""
        quiet = copy.copy(self)
        quiet.is_hushed = True
        return quiet

    def on_move(self) -> None:
        self.play("menu-move")

    def on_choose(self) -> None:
        self.play("menu-choose")

    def _frames_facing(self, name: str, way: int) -> Frames:
        return tuple(frame.facing(way) for frame in self.pictures.frames(name))


def draw_outlined(
    canvas: pygame.Surface,
    typeface: Typeface,
    words: str,
    colour: str,
    at: tuple[float, float],
    align: Align = Align.CENTRE,
) -> None:
    """For text with no plate behind it."""
    x, y = at
    ink = typeface.sprite(words, INK, align)
    for right, down in OUTLINE:
        ink.draw(canvas, x + right, y + down)
    typeface.sprite(words, colour, align).draw(canvas, x, y)
