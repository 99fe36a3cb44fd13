"""Pyodide's own build of pygame-ce, for machines that cannot compile ours."""

import json
import zipfile
from pathlib import Path

from web.bundler.cache import cached_folder, key_of
from web.bundler.download import download
from web.bundler.pins import Pin
from web.bundler.reporting import step

_ADVICE = (
    "The prebuilt pygame-ce needs the internet. Check your connection, name a mirror with --cdn, "
    "or build on Debian 12 without --prebuilt."
)


def prebuilt_pygame(pyodide_lock: Path, cdn: str) -> Path:
    """A folder that holds the wheel's contents. The lock comes inside the pinned Pyodide."""
    entry = json.loads(pyodide_lock.read_text(encoding="utf-8"))["packages"]["pygame-ce"]
    pin = Pin(entry["name"], entry["version"], entry["sha256"])

    def fill(folder: Path) -> None:
        wheel = folder / entry["file_name"]
        with step(f"Downloading Pyodide's pygame-ce {pin.version}"):
            download(f"{cdn.rstrip('/')}/{wheel.name}", wheel, _ADVICE)
        pin.verify(wheel)
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(folder)
        wheel.unlink()

    return cached_folder("pygame-prebuilt", key_of(pin.sha256), fill)
