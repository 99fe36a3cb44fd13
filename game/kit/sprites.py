"""Pictures that are quick to draw in the browser, because they cannot be made any other way.

In WebAssembly pygame's default alpha blit is some forty times slower than a run-length encoded
one. A `Sprite` encodes a private copy of its pixels once and offers no way to change them, so
rotations, tints and fades are baked as frames instead.
"""

import json
from collections.abc import Iterator
from pathlib import Path

import pygame


class Sprite:
    """An unchanging picture, drawn by its origin: the point that the art was built around."""

    __slots__ = ("_left", "_surface", "_top", "height", "width")

    def __init__(
        self, pixels: pygame.Surface, left: int = 0, top: int = 0, *, opaque: bool = False
    ) -> None:
        """`left` and `top` place the picture's corner, measured from its origin."""
        if opaque:
            self._surface = pixels.convert()
        else:
            self._surface = pixels.convert_alpha()
            self._surface.set_alpha(255, pygame.RLEACCEL)
        self._left, self._top = left, top
        self.width, self.height = pixels.get_size()

    def draw(self, canvas: pygame.Surface, x: float = 0, y: float = 0) -> None:
        canvas.blit(self._surface, (round(x) + self._left, round(y) + self._top))


Frames = tuple[Sprite, ...]


def looped(frames: Frames, cycles: float) -> Sprite:
    """The frame that a repeating animation shows after so many cycles."""
    return frames[int(cycles * len(frames)) % len(frames)]


def once(frames: Frames, progress: float) -> Sprite:
    """The frame at `progress` from 0 to 1; the ends hold outside that range."""
    return frames[max(0, min(len(frames) - 1, int(progress * len(frames))))]


class Pictures:
    """The baked sprites of one pack, by name."""

    def __init__(self) -> None:
        self._frames: dict[str, Frames] = {}

    def load(self, folder: Path) -> Iterator[float]:
        """Reads a sheet at a time, yielding the share done, so that the caller can keep drawing."""
        sheets = json.loads((folder / "pictures.json").read_text(encoding="utf-8"))
        for done, sheet in enumerate(sheets, start=1):
            pixels = pygame.image.load(folder / sheet["file"])
            for name, frames in sheet["sprites"].items():
                self._frames[name] = tuple(
                    Sprite(pixels.subsurface(x, y, w, h), left, top, opaque=sheet["opaque"])
                    for x, y, w, h, left, top in frames
                )
            yield done / len(sheets)

    def frames(self, name: str) -> Frames:
        return self._frames[name]

    def sprite(self, name: str) -> Sprite:
        return self._frames[name][0]
