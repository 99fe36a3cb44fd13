"""What every view and screen of this game draws and sounds with."""

import copy
from functools import cache

from game.kit.pack import Pack
from game.kit.prompts import Prompts
from game.kit.props import BasicProps
from game.kit.services import Feedback
from game.kit.sprites import Frames
from game.small_wiener.content.palette import INK
from game.small_wiener.view.scenery import Wings


class Props(BasicProps):
    """A figure is drawn facing right, and mirrored once."""

    ink = INK

    def __init__(self, pack: Pack, prompts: Prompts, feedback: Feedback) -> None:
        super().__init__(pack, prompts, feedback)
        self.small = pack.typeface("text", 17)
        self.medium = pack.typeface("display", 20)
        self.large = pack.typeface("display", 32)
        self.huge = pack.typeface("display", 52)
        self.frames_facing = cache(self._frames_facing)
        self.wings = Wings(pack.pictures)
        self.is_hushed = False

    def hushed(self) -> "Props":
        """The same set, for a view that is only to be seen."""
        quiet = copy.copy(self)
        quiet.is_hushed = True
        return quiet

    def _frames_facing(self, name: str, way: int) -> Frames:
        return tuple(frame.facing(way) for frame in self.pictures.frames(name))
