"""Writes a pack's pictures, and the `pictures.json` that indexes them.

Pictures are stored as bare pixels, one frame after another, in the order that SDL keeps them in
memory. Gzipped for the web, flat art is smaller that way than as PNG sheets, and the game has
nothing to decode, which in WebAssembly would be much of its start-up. Grain would not
compress, so a backdrop's is one small tile that the game lays over it.

An indexed pack has one byte a pixel instead, and a palette for each picture. A sprite that
recolours another shares its bytes, and so its file.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from assets.bakery.colours import Pixels
from assets.bakery.edges import tidied
from assets.bakery.quantise import Indexed, quantised, repainted
from assets.bakery.recipes import Backdrop, Bounds, PagePicture, Sprite
from assets.bakery.render import document, render_all

FAINTEST_ALPHA = 4
"""Fainter pixels cannot be seen, but blurs leave many, and each costs a blend on every draw."""

GRAIN_TILE_SIZE = 120

FIRST_PIXELS = "sprites.bgra"
LATE_PIXELS = "late.bgra"

_BGRA = [2, 1, 0, 3]

Picture = Sprite | Backdrop | PagePicture
_Place = tuple[int, ...]
"""A frame's offset in its file, then its bounds."""


class _Frame(NamedTuple):
    """A rendering, and where its corner is from the drawing's origin."""

    pixels: Pixels
    left: int = 0
    top: int = 0


class _Original(NamedTuple):
    """A stored picture, whose pixels a later one may recolour."""

    frames: Sequence[_Frame]
    indexed: Indexed
    places: Sequence[_Place]


def write_pictures(
    recipes: Sequence[Picture],
    folder: Path,
    cache: Path,
    comes_late: Callable[[str], bool],
    *,
    indexed: bool,
) -> None:
    rendered = render_all([svg for recipe in recipes for svg in _documents(recipe)], cache)
    contents = {FIRST_PIXELS: bytearray(), LATE_PIXELS: bytearray()}
    sprites, backdrops = {}, {}
    files: dict[str, str] = {}
    originals: dict[str, _Original] = {}
    for recipe in recipes:
        images = [rendered[svg] for svg in _documents(recipe)]
        if isinstance(recipe, PagePicture):
            (folder / "page").mkdir(exist_ok=True)
            images[0].save(folder / "page" / f"{recipe.name}.png", optimize=True)
            continue
        file = files[recipe.name] = LATE_PIXELS if comes_late(recipe.name) else FIRST_PIXELS
        frames = [_trimmed(image, recipe.bounds) for image in images]
        pixels = [frame.pixels for frame in frames]
        if not indexed:
            places = _append_plain(frames, contents[file])
        elif isinstance(recipe, Sprite) and recipe.recolours:
            original = _original_of(recipe, frames, originals)
            file = files[recipe.name] = files[recipe.recolours]
            palette = repainted(original.indexed, pixels)
            palette_offset = _append_palette(palette, contents[file])
            places = [(*place[:-1], palette_offset) for place in original.places]
        else:
            cut_down = tidied(quantised(pixels), pixels)
            places = _append_indexed(frames, cut_down, contents[file])
            originals[recipe.name] = _Original(frames, cut_down, places)
        if isinstance(recipe, Sprite):
            sprites[recipe.name] = places
        else:
            grain = _append_plain([_Frame(_grain_tile(recipe.grain))], contents[file])
            backdrops[recipe.name] = places + grain
    for file, content in contents.items():
        (folder / file).write_bytes(content)
    index = json.dumps({"sprites": sprites, "backdrops": backdrops, "files": files})
    (folder / "pictures.json").write_text(index, encoding="utf-8")


def _documents(recipe: Picture) -> list[str]:
    drawings = recipe.frames if isinstance(recipe, Sprite) else [recipe.drawing]
    return [document(drawing, recipe.bounds) for drawing in drawings]


def _trimmed(image: Image.Image, bounds: Bounds) -> _Frame:
    pixels = np.array(image)
    pixels[pixels[..., 3] < FAINTEST_ALPHA] = 0
    left, top, right, bottom = Image.fromarray(pixels).getbbox() or (0, 0, 1, 1)
    return _Frame(pixels[top:bottom, left:right], bounds.left + left, bounds.top + top)


def _append_plain(frames: Sequence[_Frame], content: bytearray) -> list[_Place]:
    return [_append(frame._replace(pixels=frame.pixels[..., _BGRA]), content) for frame in frames]


def _original_of(
    sprite: Sprite, frames: Sequence[_Frame], originals: Mapping[str, _Original]
) -> _Original:
    def outlines(of: Sequence[_Frame]) -> list[tuple[int, int, bytes]]:
        return [(frame.left, frame.top, frame.pixels[..., 3].tobytes()) for frame in of]

    original = originals.get(sprite.recolours)
    if not original or outlines(original.frames) != outlines(frames):
        raise ValueError(
            f"{sprite.name!r} recolours {sprite.recolours!r}, "
            "but no earlier sprite of that name has its outline."
        )
    return original


def _append_palette(palette: Pixels, content: bytearray) -> int:
    """A channel at a time."""
    offset = len(content)
    content += palette[:, _BGRA].T.tobytes()
    return offset


def _append_indexed(frames: Sequence[_Frame], indexed: Indexed, content: bytearray) -> list[_Place]:
    """The palette goes first, and each place ends with its offset."""
    palette_offset = _append_palette(indexed.palette, content)
    return [
        (*_append(frame._replace(pixels=pixels), content), palette_offset)
        for frame, pixels in zip(frames, indexed.frames, strict=True)
    ]


def _append(frame: _Frame, content: bytearray) -> _Place:
    offset = len(content)
    content += frame.pixels.tobytes()
    height, width = frame.pixels.shape[:2]
    return offset, frame.left, frame.top, width, height


def _grain_tile(deviation: float) -> Pixels:
    """Specks of black and white. White shows more on a dark picture, so there is less of it."""
    fibre = np.random.default_rng(0).normal(0, deviation, (GRAIN_TILE_SIZE, GRAIN_TILE_SIZE))
    shade = np.where(fibre > 0, 255, 0)
    opacity = np.abs(fibre) * np.where(fibre > 0, 160, 320)
    return np.dstack([shade, shade, shade, opacity.round()]).astype(np.uint8)
