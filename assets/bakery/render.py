"""SVG to pixels, through resvg: pygame's own SVG loader drops blur and clipping."""

import io
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path

import fontpkg
import resvg_py
from PIL import Image

from assets.bakery.recipes import Bounds
from assets.bakery.store import digest, remembered
from assets.bakery.svg import element


def document(drawing: str, bounds: Bounds) -> str:
    return element(
        "svg",
        drawing,
        xmlns="http://www.w3.org/2000/svg",
        width=bounds.width,
        height=bounds.height,
        viewBox=" ".join(map(str, bounds)),
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def render_all(documents: Sequence[str], cache_folder: Path) -> dict[str, Image.Image]:
    """Renders on every core, and only the documents that no earlier bake has seen."""
    with ProcessPoolExecutor() as pool:
        files = pool.map(partial(_render, cache_folder), documents, chunksize=4)
        return {
            svg: Image.open(io.BytesIO(png)).convert("RGBA")
            for svg, png in zip(documents, files, strict=True)
        }


def _render(cache_folder: Path, svg: str) -> bytes:
    def make() -> bytes:
        fonts = _font_folders() if "<text" in svg else []
        return bytes(resvg_py.svg_to_bytes(svg, font_dirs=fonts, skip_system_fonts=True))

    return remembered(cache_folder, digest(version("resvg-py"), svg), make)


@cache
def _font_folders() -> list[str]:
    return [str(fontpkg.path(family).parent) for family in sorted(fontpkg.families())]
