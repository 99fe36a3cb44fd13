"""The file of third-party licences that every site ships."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from web.bundler import pins, third_party
from web.bundler.cache import cached_folder, key_of, key_of_files
from web.bundler.editions import Edition
from web.bundler.paths import BAKED
from web.bundler.third_party import Part

LICENCES = "third-party-licences.txt"
_FONT_LICENCE = ".licence.txt"
_RULE = "=" * 80


def runtime_licences(*, compiled: bool) -> str:
    """Kept in the cache, so that the sources and the toolchain are needed only once."""
    recipe = [Path(__file__), Path(third_party.__file__), Path(pins.__file__)]
    key = key_of(str(compiled), key_of_files(recipe, Path(__file__).parent))

    def fill(folder: Path) -> None:
        text = _written(third_party.runtime_parts(compiled=compiled))
        (folder / LICENCES).write_bytes(text.encode())

    return (cached_folder("licences", key, fill) / LICENCES).read_bytes().decode()


def site_licences(edition: Edition, of_runtime: str) -> bytes:
    heading = (
        f"{edition.title} includes the works below. Each is under its own licence, which follows "
        "its name,\nand its source can be had from the place given there.\n\n"
    )
    before_python = _written([*_fonts(edition), *third_party.page_parts()])
    # Hosts name no charset for a text file, so without the mark a browser would guess wrongly.
    return (heading + before_python + of_runtime).encode("utf-8-sig")


def _fonts(edition: Edition) -> list[Part]:
    fonts_under = defaultdict(list)
    for pack in edition.packs:
        for file in sorted((BAKED / pack).glob(f"*{_FONT_LICENCE}")):
            font = f"{pack}/{file.name.removesuffix(_FONT_LICENCE)}.ttf"
            fonts_under[file.read_text(encoding="utf-8")].append(font)
    return [
        Part(f"The font in {', '.join(fonts)}", "as below", "the font itself, unchanged", text)
        for text, fonts in fonts_under.items()
    ]


def _written(parts: Iterable[Part]) -> str:
    return "".join(
        f"{_RULE}\n{part.name}\nLicence: {part.licence}\nSource: {part.source}\n{_RULE}\n\n"
        f"{part.text.strip()}\n\n"
        for part in parts
    )
