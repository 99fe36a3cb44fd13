"""A cache of files named by whatever they were made from."""

import hashlib
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

LATE_FILES = "late.txt"
"""In a baked pack, the names of the files that a page may fetch after the rest."""


def digest(*parts: str | bytes) -> str:
    hasher = hashlib.sha256()
    for part in parts:
        hasher.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return hasher.hexdigest()


def files_under(folder: Path) -> list[Path]:
    """Leaves out Python's droppings and hidden files, such as an editor's."""

    def wanted(file: Path) -> bool:
        parts = file.relative_to(folder).parts
        return file.is_file() and not any(part.startswith((".", "__pycache__")) for part in parts)

    return sorted(filter(wanted, folder.rglob("*")))


def remembered(cache: Path, key: str, make: Callable[[], bytes]) -> bytes:
    """What `make` gave for this key before, or gives now. An interrupted write leaves no entry."""
    entry = cache / key[:2] / key
    if entry.is_file():
        return entry.read_bytes()
    content = make()
    entry.parent.mkdir(parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=entry.parent)
    with os.fdopen(handle, "wb") as file:
        file.write(content)
    Path(draft).replace(entry)
    return content
