"""pygbag's dev server, on loopback, with a build before each load of the page.

By itself it repacks only the files that it saw at the start, so it would miss a new module, an
edited drawing, and our bytecode.
"""

import socket
import sys
from functools import partial
from http import HTTPStatus
from http.server import ThreadingHTTPServer
from pathlib import Path
from typing import BinaryIO
from urllib.parse import urlsplit

from pygbag import testserver

from web.bundler.paths import BUILD, ROOT, SITE
from web.bundler.reporting import BuildError, run
from web.bundler.site import Options

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(8000, 8020)


class _Handler(testserver.CodeHandler):  # type: ignore[misc]
    options: Options

    def send_head(self) -> BinaryIO | None:
        if urlsplit(self.path).path in {"/", "/index.html"}:
            try:
                # In a process of its own, so that it runs the bundler as that now stands too.
                run(sys.executable, "-m", "web.commands", *self.options.as_arguments(), cwd=ROOT)
            except BuildError as error:
                print(error, flush=True)
                self.send_error(HTTPStatus.INTERNAL_SERVER_ERROR, "The build failed", str(error))
                return None
        # pygbag asks its CDN for any file that is missing, which only its own runtime needs.
        if not self.options.stock_runtime and not Path(self.translate_path(self.path)).exists():
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        file: BinaryIO | None = super().send_head()
        return file

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_: object) -> None:
        """A line for every request would bury the address and the build's messages."""

    error_message_format = (
        '<!doctype html><meta charset="utf-8"><title>%(message)s</title>'
        "<h1>%(message)s</h1><pre>%(explain)s</pre>"
    )


class _Server(ThreadingHTTPServer):
    request_queue_size = 64  # The page asks for all its files at once.

    def server_activate(self) -> None:
        super().server_activate()
        print(f"\nPlay at http://{LOOPBACK}:{self.server_port}/", flush=True)
        print("Edit and reload to see a change. Ctrl+C stops the server.\n", flush=True)


def serve(options: Options, port: int | None) -> None:
    port = _free_port(USUAL_PORTS if port is None else [port])
    cdn = urlsplit(options.cdn)
    _Handler.options = options
    testserver.VERB = testserver.AUTO_REBUILD = False
    testserver.CACHE = BUILD / "cdn-cache"
    testserver.CACHE.mkdir(exist_ok=True)
    testserver.CDN = f"{cdn.scheme}://{cdn.netloc}"
    testserver.BCDN = testserver.CDN.encode()
    testserver.BPROXY = f"http://{LOOPBACK}:{port}".encode()
    testserver.code_server(
        partial(_Handler, directory=str(SITE)), _Server, port=port, bind=LOOPBACK
    )


def _free_port(candidates: range | list[int]) -> int:
    for candidate in candidates:
        try:
            with socket.create_server((LOOPBACK, candidate)) as probe:
                return int(probe.getsockname()[1])
        except OSError as error:
            reason = error.strerror
    raise BuildError(f"Could not serve on port {candidate}: {reason}. Choose another with --port.")
