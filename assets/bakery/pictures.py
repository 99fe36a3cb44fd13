"""Writes a pack's pictures, and the `pictures.json` that indexes them.

Pictures are stored as bare pixels, one frame after another, in the order that SDL keeps them in
memory. Gzipped for the web, flat art is smaller that way than as PNG sheets, and the game has
nothing to decode, which in WebAssembly would be much of its start-up. Grain would not
compress, so a backdrop's is one small tile that the game lays over it.
"""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import BinaryIO

import numpy as np
from PIL import Image

from assets.bakery.recipes import Backdrop, Bounds, PagePicture, Sprite
from assets.bakery.render import document, render_all

FAINTEST_ALPHA = 4
"""Fainter pixels cannot be seen, but blurs leave many, and each costs a blend on every draw."""

GRAIN_TILE_SIZE = 120

LATE_PIXELS = "late.bgra"

Picture = Sprite | Backdrop | PagePicture


def write_pictures(
    recipes: Sequence[Picture], folder: Path, cache: Path, comes_late: Callable[[str], bool]
) -> None:
    rendered = render_all([svg for recipe in recipes for svg in _documents(recipe)], cache)
    sprites, backdrops = {}, {}
    with (folder / "sprites.bgra").open("wb") as first, (folder / LATE_PIXELS).open("wb") as late:
        for recipe in recipes:
            pixels = late if comes_late(recipe.name) else first
            images = [rendered[svg] for svg in _documents(recipe)]
            match recipe:
                case Sprite(name, _, bounds):
                    sprites[name] = [_append_frame(image, bounds, pixels) for image in images]
                case Backdrop(name, _, bounds, grain):
                    backdrops[name] = [
                        _append_frame(images[0], bounds, pixels),
                        _append(_grain_tile(grain), 0, 0, pixels),
                    ]
                case PagePicture(name):
                    (folder / "page").mkdir(exist_ok=True)
                    images[0].save(folder / "page" / f"{name}.png", optimize=True)
    late_names = list(filter(comes_late, [*sprites, *backdrops]))
    index = json.dumps({"sprites": sprites, "backdrops": backdrops, "late": late_names})
    (folder / "pictures.json").write_text(index, encoding="utf-8")


def _documents(recipe: Picture) -> list[str]:
    drawings = recipe.frames if isinstance(recipe, Sprite) else [recipe.drawing]
    return [document(drawing, recipe.bounds) for drawing in drawings]


def _append_frame(image: Image.Image, bounds: Bounds, file: BinaryIO) -> tuple[int, ...]:
    pixels = np.array(image)
    pixels[pixels[..., 3] < FAINTEST_ALPHA] = 0
    cleaned = Image.fromarray(pixels)
    content = cleaned.getbbox() or (0, 0, 1, 1)
    return _append(cleaned.crop(content), bounds.left + content[0], bounds.top + content[1], file)


def _append(image: Image.Image, left: int, top: int, file: BinaryIO) -> tuple[int, ...]:
    """Gives the picture's offset in the file, then its bounds."""
    offset = file.tell()
    file.write(image.tobytes("raw", "BGRA"))
    return offset, left, top, *image.size


def _grain_tile(deviation: float) -> Image.Image:
    """Specks of black and white. White shows more on a dark picture, so there is less of it."""
    fibre = np.random.default_rng(0).normal(0, deviation, (GRAIN_TILE_SIZE, GRAIN_TILE_SIZE))
    shade = np.where(fibre > 0, 255, 0)
    opacity = np.abs(fibre) * np.where(fibre > 0, 160, 320)
    return Image.fromarray(np.dstack([shade, shade, shade, opacity.round()]).astype(np.uint8))
