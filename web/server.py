"""pygbag's dev server, on loopback, with an optional build before each load of the page.

By itself it repacks only the files that it saw at the start, so it would miss a new module, an
edited drawing, and our bytecode.
"""

from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from http.server import ThreadingHTTPServer
from pathlib import Path
from typing import BinaryIO
from urllib.parse import urlsplit

from pygbag import testserver

from web.bundler.options import Options
from web.bundler.reporting import BuildError
from web.ports import LOOPBACK, free_port


def serve(
    site: Path, options: Options, port: int | None, rebuild: Callable[[], object] | None = None
) -> None:
    port = free_port(port)
    cdn = urlsplit(options.cdn)
    testserver.VERB = testserver.AUTO_REBUILD = False
    testserver.CACHE = site.with_name("cdn-cache")
    testserver.CACHE.mkdir(exist_ok=True)
    testserver.CDN = f"{cdn.scheme}://{cdn.netloc}"
    testserver.BCDN = testserver.CDN.encode()
    testserver.BPROXY = f"http://{LOOPBACK}:{port}".encode()
    testserver.code_server(
        partial(_Handler, site, options, rebuild), _Server, port=port, bind=LOOPBACK
    )


class _Handler(testserver.CodeHandler):  # type: ignore[misc]
    def __init__(
        self, site: Path, options: Options, rebuild: Callable[[], object] | None, *request: object
    ) -> None:
        self._options = options
        self._rebuild = rebuild
        super().__init__(*request, directory=str(site))

    def send_head(self) -> BinaryIO | None:
        if self._rebuild and urlsplit(self.path).path in {"/", "/index.html"}:
            try:
                self._rebuild()
            except BuildError as error:
                print(error, flush=True)
                self.send_error(HTTPStatus.INTERNAL_SERVER_ERROR, "The build failed", str(error))
                return None
        # pygbag asks its CDN for any file that is missing, which only its own runtime needs.
        if not self._options.stock_runtime and not Path(self.translate_path(self.path)).exists():
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        file: BinaryIO | None = super().send_head()
        return file

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        # The one header that a page can read about itself. It stops web/page/offline/register.js.
        self.send_header("Server-Timing", "three-credits-serve")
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
        print("Ctrl+C stops the server.\n", flush=True)
