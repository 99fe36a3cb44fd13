"""A static host on loopback, as plain as the ones that people use, with faults on demand."""

import gzip
import mimetypes
import threading
import time
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

SUB_PATH = "/some/deep%20path/v2/"


@cache
def gzipped(content):
    return gzip.compress(content, compresslevel=6)


class StaticHost:
    """Serves `folder` under a sub-path and nowhere else.

    `faults` maps part of a file's name to "cut", "missing", "garbled" or "slow".
    While `down` is set it hangs up on every request, as good as no network.
    """

    def __init__(self, folder, *, compress=False, knows_types=True):
        self.folder = folder
        self.compress = compress
        self.knows_types = knows_types
        self.down = False
        self.headers = {}
        """Sent with every file, beside the usual ones."""
        self.faults = {}
        self.sent = []
        """The name of each file sent, and its size on the wire."""
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.host = self
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_):
        """Browsers hang up whenever a test closes a page."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server.host, urlsplit(self.path).path
        if host.down:
            return
        name = unquote(path.removeprefix(SUB_PATH)) + ("index.html" if path.endswith("/") else "")
        fault = next((kind for part, kind in host.faults.items() if part in name), None)
        file = host.folder / name
        if not path.startswith(SUB_PATH) or not file.is_file() or fault == "missing":
            self.send_error(404)
            return

        content = b"<html>Sign in</html>" if fault == "garbled" else file.read_bytes()
        known = host.knows_types or file.suffix in {".html", ".js"}
        self.send_response(200)
        self.send_header("Content-Type", (known and mimetypes.guess_type(name)[0]) or "text/plain")
        self.send_header("Access-Control-Allow-Origin", "*")
        for header in host.headers.items():
            self.send_header(*header)
        if host.compress:
            content = gzipped(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        if self.command == "HEAD":
            return
        host.sent.append((name, len(content)))

        half = len(content) // 2
        self.wfile.write(content[:half])
        while fault == "slow" and host.faults:
            time.sleep(0.02)
        if fault != "cut":
            self.wfile.write(content[half:])

    def do_HEAD(self):
        self.do_GET()

    def log_message(self, *_):
        pass
