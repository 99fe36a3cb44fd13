"""What a game's views and screens draw and sound with. Each game adds its typefaces to this."""

from functools import lru_cache
from typing import ClassVar

from game.kit.pack import Pack
from game.kit.prompts import Prompts
from game.kit.services import Feedback
from game.kit.sprites import Sprite
from game.kit.text import REMEMBERED_TEXTS, Align, Typeface

BACK_SEMITONES = -5
OUTLINE = ((-2, 0), (2, 0), (0, -2), (0, 2), (-1, -1), (1, -1), (-1, 2), (1, 2))


class BasicProps:
    """One set lasts for a visit, so that nothing is rendered twice."""

    ink: ClassVar[str]
    """The game's darkest colour."""

    def __init__(self, pack: Pack, prompts: Prompts, feedback: Feedback) -> None:
        self.pack = pack
        self.pictures = pack.pictures
        self.play = pack.play
        self.prompts = prompts
        self.feedback = feedback
        self.outlined = lru_cache(REMEMBERED_TEXTS)(self._outline)

    @property
    def is_by_touch(self) -> bool:
        return self.prompts.is_by_touch

    def on_move(self) -> None:
        self.play("menu-move")

    def on_choose(self) -> None:
        self.play("menu-choose")

    def on_back(self) -> None:
        self.play("menu-choose", BACK_SEMITONES)

    def _outline(
        self, typeface: Typeface, words: str, colour: str, align: Align = Align.CENTRE
    ) -> Sprite:
        """For text with no plate behind it."""
        ink, face = (typeface.sprite(words, each, align) for each in (self.ink, colour))
        return Sprite.joined([*((ink, *at) for at in OUTLINE), (face, 0, 0)])
