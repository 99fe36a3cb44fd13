"""One table's pictures, by the names that all tables share."""

from game.kit.sprites import Frames, Pictures, Sprite
from game.tower_defender.content.tabletops import SCENERY, Tabletop


class Pieces:
    """It reads no picture until one is asked for."""

    def __init__(self, pictures: Pictures, tabletop: Tabletop) -> None:
        self._pictures = pictures
        self._tabletop = tabletop
        self.scenery = SCENERY[tabletop]

    def frames(self, name: str) -> Frames:
        return self._pictures.frames(f"{self._tabletop}-{name}")

    def sprite(self, name: str) -> Sprite:
        return self.frames(name)[0]
