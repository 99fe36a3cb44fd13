"""The build's cache. It lies outside the checkout, so that every clone shares one runtime."""

import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from assets.bakery.store import digest

KEY_LENGTH = 12


def cache_root() -> Path:
    chosen = os.environ.get("THREE_CREDITS_CACHE")
    return Path(chosen).expanduser().resolve() if chosen else user_cache_path("three-credits")


def key_of(*parts: str | bytes) -> str:
    return digest(*parts)[:KEY_LENGTH]


def key_of_files(files: Iterable[Path], base: Path) -> str:
    """Changes when any of the files is edited, renamed, added or removed."""
    named = ((file.relative_to(base).as_posix(), file.read_bytes()) for file in sorted(files))
    return key_of(*(part for name_and_content in named for part in name_and_content))


def cached_folder(name: str, key: str, fill: Callable[[Path], None]) -> Path:
    """A folder that `fill` has filled to the end, now or in an earlier build.

    It is marked complete afterwards, not renamed into place, because a conda environment works
    only at the path where it was installed.
    """
    folder = cache_root() / f"{name}-{key}"
    marker = folder / ".complete"
    with exclusive(cache_root() / "locks" / folder.name):
        if not marker.exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(parents=True)
            fill(folder)
            marker.touch()
    return folder


@contextmanager
def exclusive(lock_file: Path) -> Iterator[None]:
    """Keeps other builds out. The system frees the lock however its holder ends."""
    lock_file.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(lock_file)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        print("Waiting for another build…", flush=True)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
