"""Bakes each pack into `game/baked/`, unless nothing that it is made from has changed."""

import importlib
import re
import shutil
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path

from assets.bakery.store import digest, files_under
from game.arcade.catalogue import PACKS

ROOT = Path(__file__).resolve().parents[2]
BAKED = ROOT / "game" / "baked"
STAMP = ".stamp"

_TOOLS = ("fontpkg", "numpy", "pillow", "resvg", "soundfile")
_IMPORTED = re.compile(
    rb"^from (assets\.\w+|game\.\w+\.content|game\.(?:engine|kit)\.\w+)\b", re.MULTILINE
)


def stale_packs() -> Iterator[tuple[str, str]]:
    """Each pack that needs baking, with the stamp of its sources."""
    tools = sorted(
        f"{package.name} {package.version}"
        for package in distributions()
        if package.name.lower().startswith(_TOOLS)
    )
    for name in PACKS:
        stamp = digest(*tools, *(file.read_bytes() for file in _sources(name)))
        kept = BAKED / name / STAMP
        if not kept.is_file() or kept.read_text() != stamp:
            yield name, stamp


def bake_pack(name: str, stamp: str, cache: Path) -> None:
    # Imported only now, so that a build with nothing to bake loads none of the art's libraries.
    from assets.bakery.oven import bake, nothing  # noqa: PLC0415

    draft = BAKED / f".{name}"
    shutil.rmtree(draft, ignore_errors=True)
    pack = importlib.import_module(f"assets.{name}")
    comes_late = getattr(pack, "comes_late", nothing)
    bake(pack.recipes(), draft, cache, comes_late, indexed=getattr(pack, "INDEXED", False))
    (draft / STAMP).write_text(stamp)
    shutil.rmtree(BAKED / name, ignore_errors=True)
    draft.rename(BAKED / name)


def _sources(name: str) -> list[Path]:
    """The pack's own files, and those of all the art, content and helpers that it imports."""
    files: list[Path] = []
    packages = [f"assets.{name}"]
    for package in packages:
        place = ROOT.joinpath(*package.split("."))
        for file in files_under(place) if place.is_dir() else [place.with_suffix(".py")]:
            files.append(file)
            imported = {found.decode() for found in _IMPORTED.findall(file.read_bytes())}
            packages += sorted(imported.difference(packages))
    return files
