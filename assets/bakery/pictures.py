"""Writes a pack's pictures: sprite sheets, backdrops, and the `pictures.json` that indexes them."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from PIL import Image

from assets.bakery.recipes import Backdrop, Bounds, PagePicture, Sprite
from assets.bakery.render import document, render_all

SHEET_WIDTH = 1024
FULL_SHEET_HEIGHT = 512
"""A sheet this tall takes no further sprite: the game decodes one sheet between two frames."""

FAINTEST_ALPHA = 4
"""Fainter pixels cannot be seen, but blurs leave many, and each costs a blend on every draw."""

Place = tuple[int, int, int, int, int, int]
"""A frame's x, y, width and height in its sheet, then its corner measured from its origin."""


@dataclass(frozen=True)
class _Frame:
    pixels: Image.Image
    left: int
    top: int


@dataclass
class _Sheet:
    """Frames laid left to right on shelves."""

    sprites: dict[str, list[Place]] = field(default_factory=dict)
    pasted: list[tuple[Image.Image, tuple[int, int]]] = field(default_factory=list)
    shelf_x: int = 0
    shelf_y: int = 0
    width: int = 0
    height: int = 0

    def add(self, name: str, frames: Sequence[_Frame]) -> None:
        self.sprites[name] = [self._shelve(frame) for frame in frames]

    def _shelve(self, frame: _Frame) -> Place:
        width, height = frame.pixels.size
        if self.shelf_x + width > SHEET_WIDTH:
            self.shelf_x, self.shelf_y = 0, self.height
        x, y = self.shelf_x, self.shelf_y
        self.pasted.append((frame.pixels, (x, y)))
        self.shelf_x += width
        self.width, self.height = max(self.width, x + width), max(self.height, y + height)
        return x, y, width, height, frame.left, frame.top

    def save(self, file: Path) -> None:
        image = Image.new("RGBA", (self.width, self.height))
        for pixels, corner in self.pasted:
            image.paste(pixels, corner)
        image.save(file, optimize=True)


def write_pictures(
    recipes: Sequence[Sprite | Backdrop | PagePicture], folder: Path, cache: Path
) -> None:
    rendered = render_all([svg for recipe in recipes for svg in _documents(recipe)], cache)
    index: list[dict[str, object]] = []
    sprites: dict[str, list[_Frame]] = {}
    for recipe in recipes:
        images = [rendered[svg] for svg in _documents(recipe)]
        match recipe:
            case Sprite():
                sprites[recipe.name] = [_trimmed(image, recipe.bounds) for image in images]
            case Backdrop(name, _, (left, top, width, height), grain):
                _grained(images[0], grain).save(folder / f"{name}.jpg", quality=88, subsampling=0)
                whole = {name: [(0, 0, width, height, left, top)]}
                index.append({"file": f"{name}.jpg", "opaque": True, "sprites": whole})
            case PagePicture():
                (folder / "page").mkdir(exist_ok=True)
                images[0].save(folder / "page" / f"{recipe.name}.png", optimize=True)
    for number, sheet in enumerate(_sheets(sprites)):
        sheet.save(folder / f"sheet-{number}.png")
        index.append({"file": f"sheet-{number}.png", "opaque": False, "sprites": sheet.sprites})
    (folder / "pictures.json").write_text(json.dumps(index), encoding="utf-8")


def _documents(recipe: Sprite | Backdrop | PagePicture) -> list[str]:
    drawings = recipe.frames if isinstance(recipe, Sprite) else [recipe.drawing]
    return [document(drawing, recipe.bounds) for drawing in drawings]


def _trimmed(image: Image.Image, bounds: Bounds) -> _Frame:
    pixels = np.array(image)
    pixels[pixels[..., 3] < FAINTEST_ALPHA] = 0
    cleaned = Image.fromarray(pixels)
    content = cleaned.getbbox() or (0, 0, 1, 1)
    return _Frame(cleaned.crop(content), bounds.left + content[0], bounds.top + content[1])


def _grained(image: Image.Image, grain: float) -> Image.Image:
    fibre = np.random.default_rng(0).normal(1, grain, (image.height, image.width, 1))
    return Image.fromarray((np.array(image.convert("RGB")) * fibre).clip(0, 255).astype(np.uint8))


def _sheets(sprites: dict[str, list[_Frame]]) -> Iterator[_Sheet]:
    """Tallest first, so that the frames sharing a shelf are of much the same height."""
    sheet = _Sheet()
    for name in sorted(sprites, key=lambda name: -max(f.pixels.height for f in sprites[name])):
        if sheet.height >= FULL_SHEET_HEIGHT:
            yield sheet
            sheet = _Sheet()
        sheet.add(name, sprites[name])
    if sheet.sprites:
        yield sheet
