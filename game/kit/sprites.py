"""Pictures that are quick to draw in the browser, because they cannot be made any other way.

In WebAssembly pygame's default alpha blit is some forty times slower than a run-length encoded
one. A `Sprite` encodes a private copy of its pixels once and offers no way to change them, so
rotations, tints and fades are baked as frames instead. A mirror image or a silhouette is another
`Sprite`, made once.
"""

import json
import weakref
from collections.abc import Callable, Sequence
from functools import cache, cached_property, partial
from pathlib import Path
from typing import BinaryIO

import pygame

from game.kit.pixels import BYTES_PER_PIXEL, PALETTE_SIZE, expanded, with_middle_repeated

_Place = Sequence[int]
"""A picture's offset in its pack's pixel file, then its left, top, width and height.

An indexed picture adds the offset of its palette.
"""

Stamp = tuple[pygame.Surface, int, int]
"""A sprite's surface, and where its corner lies from its origin."""


class Sprite:
    """An unchanging picture, drawn by its origin: the point that the art was built around."""

    def __init__(
        self, pixels: Callable[[], pygame.Surface], bounds: Sequence[int] | pygame.Rect
    ) -> None:
        """`bounds` is the left, top, width and height, measured from the origin.

        `pixels` is not called until the first draw, so no frame pays for a whole animation.
        """
        self._pixels = pixels
        self._left, self._top, self.width, self.height = bounds
        self._surface: pygame.Surface | None = None
        self._silhouettes: dict[tuple[str, float], Sprite] = {}

    @property
    def bounds(self) -> pygame.Rect:
        return pygame.Rect(self._left, self._top, self.width, self.height)

    @cached_property
    def mirrored(self) -> "Sprite":
        """The same picture facing the other way, about its origin."""
        bounds = (-self._left - self.width, self._top, self.width, self.height)
        return Sprite(lambda: pygame.transform.flip(self._pixels(), True, False), bounds)

    def facing(self, way: float) -> "Sprite":
        """For a picture that was drawn facing right, toward positive x."""
        return self.mirrored if way < 0 else self

    def draw(self, canvas: pygame.Surface, x: float = 0, y: float = 0) -> None:
        try:
            surface = self._surface or self._encode()
        except FileNotFoundError:
            return  # It is in the late part of its pack, which is still on its way.
        # Even for one, this is quicker than `blit`, which makes a rectangle to give back.
        canvas.fblits(((surface, (round(x) + self._left, round(y) + self._top)),))

    def prepare(self, canvas: pygame.Surface) -> bool:
        """Pays now for the first draw, and says whether it could. It may spoil one pixel."""
        window = canvas.get_clip()
        canvas.set_clip((*window.topleft, 1, 1))
        self.draw(canvas, window.left - self._left, window.top - self._top)
        canvas.set_clip(window)
        return self._surface is not None

    @cached_property
    def stamp(self) -> Stamp:
        """For drawing hundreds at once with `fblits`. Its pack must all have come."""
        return self._surface or self._encode(), self._left, self._top

    def faded(self, opacity: float) -> "Sprite":
        def pixels() -> pygame.Surface:
            surface = self._pixels().convert_alpha()
            tint = (255, 255, 255, round(255 * opacity))
            surface.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
            return surface

        return Sprite(pixels, self.bounds)

    def stretched(self, wider: int, taller: int) -> "Sprite":
        """Grown to the right and downward, by repeating its middle column and row."""

        def pixels() -> pygame.Surface:
            return with_middle_repeated(self._pixels().convert_alpha(), wider, taller)

        return Sprite(pixels, (self._left, self._top, self.width + wider, self.height + taller))

    @staticmethod
    def joined(parts: Sequence[tuple["Sprite", int, int]]) -> "Sprite":
        """One picture of several, each with its origin at the place given."""
        areas = [sprite.bounds.move(x, y) for sprite, x, y in parts]
        whole = areas[0].unionall(areas[1:])

        def pixels() -> pygame.Surface:
            surface = pygame.Surface(whole.size, pygame.SRCALPHA)
            for (sprite, _, _), area in zip(parts, areas, strict=True):
                surface.blit(sprite._pixels(), (area.x - whole.x, area.y - whole.y))
            return surface

        return Sprite(pixels, whole)

    def silhouette(self, colour: str, opacity: float = 1) -> "Sprite":
        if (colour, opacity) not in self._silhouettes:
            self._silhouettes[colour, opacity] = self._filled(colour, opacity)
        return self._silhouettes[colour, opacity]

    def _filled(self, colour: str, opacity: float) -> "Sprite":
        def pixels() -> pygame.Surface:
            surface = self._pixels().convert_alpha()
            surface.fill((0, 0, 0, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
            surface.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
            return surface

        return Sprite(pixels, self.bounds)

    def _encode(self) -> pygame.Surface:
        """SDL finishes the work at the first blit."""
        pixels = self._pixels()
        if pixels.get_flags() & pygame.SRCALPHA:
            self._surface = pixels.convert_alpha()
            self._surface.set_alpha(255, pygame.RLEACCEL)
        else:
            self._surface = pixels.convert()
        return self._surface


Frames = tuple[Sprite, ...]


def looped(frames: Frames, cycles: float) -> Sprite:
    """The frame that a repeating animation shows after so many cycles."""
    return frames[int(cycles * len(frames)) % len(frames)]


def once(frames: Frames, progress: float) -> Sprite:
    """The frame at `progress` from 0 to 1; the ends hold outside that range."""
    return frames[0 if progress < 0 else -1 if progress >= 1 else int(progress * len(frames))]


class Pictures:
    """The baked sprites of one pack, by name."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._pixel_file = cache(self._open)
        self._index = json.loads((folder / "pictures.json").read_text(encoding="utf-8"))
        self.frames = cache(self._find)

    def __contains__(self, name: str) -> bool:
        return name in self._index["files"]

    def sprite(self, name: str) -> Sprite:
        return self.frames(name)[0]

    def _find(self, name: str) -> Frames:
        file = self._index["files"][name]
        if places := self._index["backdrops"].get(name):
            picture, grain = places
            return (Sprite(partial(self._read_backdrop, file, picture, grain), picture[1:5]),)
        return tuple(self._sprite_at(file, place) for place in self._index["sprites"][name])

    def _open(self, file: str) -> BinaryIO:
        opened = (self._folder / file).open("rb", buffering=0)
        weakref.finalize(self, opened.close)
        return opened

    def _sprite_at(self, file: str, place: _Place) -> Sprite:
        return Sprite(partial(self._read, file, place), place[1:5])

    def _read(self, file: str, place: _Place) -> pygame.Surface:
        offset, _, _, width, height, *palette_offset = place
        if palette_offset:
            palette = self._bytes(file, palette_offset[0], PALETTE_SIZE * BYTES_PER_PIXEL)
            return expanded(self._bytes(file, offset, width * height), palette, (width, height))
        pixels = self._bytes(file, offset, width * height * BYTES_PER_PIXEL)
        return pygame.image.frombuffer(pixels, (width, height), "BGRA")

    def _bytes(self, file: str, offset: int, count: int) -> bytes:
        self._pixel_file(file).seek(offset)
        return self._pixel_file(file).read(count)

    def _read_backdrop(self, file: str, place: _Place, grain_place: _Place) -> pygame.Surface:
        backdrop, grain = self._read(file, place).convert(), self._sprite_at(file, grain_place)
        for y in range(0, backdrop.get_height(), grain.height):
            for x in range(0, backdrop.get_width(), grain.width):
                grain.draw(backdrop, x, y)
        return backdrop
