"""Fetches each pinned archive through its registry's own client, verifies it and unpacks it."""

import sys
import tarfile
import tempfile
from collections.abc import Callable
from pathlib import Path

from web.bundler import debian
from web.bundler.cache import cached_folder, key_of
from web.bundler.pins import DEBIAN_SOURCES, PYGAME, PYODIDE, SPDX, Pin
from web.bundler.reporting import BuildError, run, step


def pyodide() -> Path:
    """Pyodide as published."""
    return _from_npm(PYODIDE)


def spdx() -> Path:
    return _from_npm(SPDX)


def pygame() -> Path:
    def fetch(downloads: Path) -> None:
        # `pip download` would try to configure the source archive; unearth only fetches it.
        wanted = f"{PYGAME.package}=={PYGAME.version}"
        run(sys.executable, "-m", "unearth", "--no-binary", "--download", downloads, wanted)

    return _unpacked("pygame-ce", fetch, {PYGAME: "pygame_ce-*.tar.gz"})[PYGAME]


def libraries() -> dict[Pin, Path]:
    """SDL and what it needs."""

    def fetch(downloads: Path) -> None:
        debian.download_sources([pin.package for pin in DEBIAN_SOURCES], downloads)

    patterns = {pin: f"{pin.package}_{pin.version}*.orig.tar.?z" for pin in DEBIAN_SOURCES}
    return _unpacked("SDL", fetch, patterns)


def _from_npm(pin: Pin) -> Path:
    def fetch(downloads: Path) -> None:
        run("npm", "pack", f"{pin.package}@{pin.version}", cwd=downloads)

    return _unpacked(pin.package, fetch, {pin: f"{pin.package}-*.tgz"})[pin]


def _unpacked(
    name: str, fetch: Callable[[Path], None], patterns: dict[Pin, str]
) -> dict[Pin, Path]:
    def fill(folder: Path) -> None:
        with step(f"Fetching {name}"), tempfile.TemporaryDirectory(dir=folder) as downloads:
            fetch(Path(downloads))
            for pin, pattern in patterns.items():
                archive = next(Path(downloads).glob(pattern), None)
                if not archive:
                    raise BuildError(f"The registry did not send {pin.package} {pin.version}.")
                pin.verify(archive)
                with tarfile.open(archive) as tar:
                    # The hash vouches for the contents; the filter exists only from Python 3.11.4.
                    tar.extraction_filter = getattr(tarfile, "tar_filter", None)
                    tar.extractall(folder / pin.package)

    folder = cached_folder(name.lower(), key_of(*(pin.sha256 for pin in patterns)), fill)
    return {pin: next((folder / pin.package).iterdir()) for pin in patterns}
