"""Bytecode, and the archives that the page unpacks. web/page/modules/archive.js reads them."""

import gzip
import io
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from web.bundler import sources
from web.bundler.reporting import run

BUNDLE_SUFFIX = ".bundle"
"""Not `.gz`, which some hosts inflate on the way and others do not."""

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
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as stored:
        for name in sorted(files):
            stored.writestr(_entry(name), files[name])
    return gzip.compress(archive.getvalue(), mtime=0)


def deflated_zip(files: Mapping[str, bytes]) -> bytes:
    """An ordinary zip, but equal files give equal bytes."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as deflated:
        for name in sorted(files):
            deflated.writestr(_entry(name), files[name], zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def _entry(name: str) -> zipfile.ZipInfo:
    """Undated, and the same on every system. Unzipped, a web server's user can read it."""
    entry = zipfile.ZipInfo(name)
    entry.create_system = _UNIX
    entry.external_attr = _READABLE_FILE << 16
    return entry
