"""Fetches a file from a CDN, giving up quickly when there is no answer."""

import http.client
import queue
import threading
import urllib.request
from pathlib import Path
from typing import Any

from web.bundler.reporting import BuildError, Progress

PATIENCE_SECONDS = 8
CHUNK_BYTES = 64 * 1024
LARGEST_MEGABYTES = 50


def download(url: str, file: Path, advice: str) -> None:
    """`advice` ends the message if it fails."""
    try:
        with _open(url) as response, file.open("wb") as written:
            expected = int(response.headers.get("Content-Length", 0))
            progress = Progress(expected if expected > 10 * CHUNK_BYTES else 0)
            while chunk := response.read(CHUNK_BYTES):
                written.write(chunk)
                progress.advance(len(chunk))
                if written.tell() > LARGEST_MEGABYTES * 1_000_000:
                    raise OSError(f"it is larger than the limit of {LARGEST_MEGABYTES} MB")
            if written.tell() < expected:
                raise OSError(f"it was cut off after {written.tell()} of {expected} bytes")
    except (OSError, ValueError, http.client.HTTPException) as error:
        file.unlink(missing_ok=True)
        reason = getattr(error, "reason", error)
        raise BuildError(f"Could not download {url}: {reason}.\n{advice}") from error


def _open(url: str) -> Any:  # noqa: ANN401  urlopen's own return type
    """Connects on a thread, because urlopen's timeout does not cover looking up the host."""
    outcome: queue.Queue[Any] = queue.Queue()

    def connect() -> None:
        try:
            outcome.put(urllib.request.urlopen(url, timeout=PATIENCE_SECONDS))
        except (OSError, ValueError, http.client.HTTPException) as error:
            outcome.put(error)

    threading.Thread(target=connect, daemon=True).start()
    try:
        response = outcome.get(timeout=PATIENCE_SECONDS)
    except queue.Empty:
        raise TimeoutError("timed out") from None
    if isinstance(response, Exception):
        raise response
    return response
