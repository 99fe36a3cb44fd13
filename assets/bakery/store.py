"""A cache of files named by whatever they were made from."""

import hashlib
import os
import tempfile
from collections.abc import Callable
from pathlib import Path


def digest(*parts: str | bytes) -> str:
    hasher = hashlib.sha256()
    for part in parts:
        hasher.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return hasher.hexdigest()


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
