"""Bytecode, and the archives that the page unpacks. web/page/modules/archive.js reads them."""

import gzip
import io
import lzma
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from web.bundler import sources
from web.bundler.cache import cached_folder, key_of
from web.bundler.reporting import run, step

BUNDLE_SUFFIX = ".bundle"
"""Not `.gz`, which some hosts inflate on the way and others do not."""

_XZ_FOR_PIXELS = {"id": lzma.FILTER_LZMA2, "preset": 6, "lc": 0, "pb": 0, "nice_len": 128}
_UNIX = 3
_READABLE_FILE = 0o100644


def precompile(job: Literal["game", "runtime"], folder: Path) -> None:
    """Compiling in the browser would take longer than all the rest of start-up."""
    run("node", Path(__file__).with_name("precompile.mjs"), sources.pyodide(), job, folder)


def bundle(files: Mapping[str, bytes]) -> bytes:
    """A zip of stored files, gzipped whole.

    That is smaller than a deflated zip, and the browser inflates it as it arrives, where Python
    would do it file by file with the player waiting. It holds no dates, so equal files give an
    equal bundle.
    """
    return gzip.compress(_zipped(files, zipfile.ZIP_STORED), mtime=0)


def tight_bundle(files: Mapping[str, bytes]) -> bytes:
    """The same in xz: a fifth smaller, but slower to open, so not for what start-up waits on."""
    archive = _zipped(files, zipfile.ZIP_STORED)

    def fill(folder: Path) -> None:
        with step("Compressing a late pack"):
            tight = lzma.compress(archive, check=lzma.CHECK_CRC32, filters=[_XZ_FOR_PIXELS])
            (folder / "bundle").write_bytes(tight)

    return (cached_folder("xz", key_of(archive, str(_XZ_FOR_PIXELS)), fill) / "bundle").read_bytes()


def deflated_zip(files: Mapping[str, bytes]) -> bytes:
    """An ordinary zip, but equal files give equal bytes."""
    return _zipped(files, zipfile.ZIP_DEFLATED)


def _zipped(files: Mapping[str, bytes], method: int) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for name in sorted(files):
            zipped.writestr(_entry(name), files[name], method)
    return archive.getvalue()


def _entry(name: str) -> zipfile.ZipInfo:
    """Undated, and the same on every system. Unzipped, a web server's user can read it."""
    entry = zipfile.ZipInfo(name)
    entry.create_system = _UNIX
    entry.external_attr = _READABLE_FILE << 16
    return entry
