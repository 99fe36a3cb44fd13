"""A static host on loopback, as plain as the ones that people use, with faults on demand."""

import gzip
import mimetypes
import threading
import time
import zlib
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

SUB_PATH = "/some/deep%20path/v2/"
PACKET_BYTES = 16_384
BURST_SECONDS = 0.005
"""How far a line may catch up after a sleep that overran."""


@cache
def gzipped(content):
    return gzip.compress(content, compresslevel=6)


class Line:
    """A connection of limited speed, which every download from one host shares."""

    def __init__(self, megabits_per_second):
        self._bytes_per_second = megabits_per_second * 1e6 / 8
        self._free_at_seconds = 0.0
        self._lock = threading.Lock()

    def carry(self, content, write):
        for start in range(0, len(content), PACKET_BYTES):
            packet = content[start : start + PACKET_BYTES]
            with self._lock:
                leaves = max(self._free_at_seconds, time.monotonic() - BURST_SECONDS)
                self._free_at_seconds = arrives = leaves + len(packet) / self._bytes_per_second
            time.sleep(max(0, arrives - time.monotonic()))
            write(packet)


class StaticHost:
    """Serves `folder` under a sub-path and nowhere else.

    `faults` maps part of a file's name to "cut", "missing", "garbled" or "slow".
    While `down` is set it hangs up on every request, as good as no network.
    With `etags` it answers 304 for a file that the browser has already. A `line` limits its speed.
    """

    def __init__(self, folder, *, compress=False, knows_types=True, etags=False, line=None):
        self.folder = folder
        self.compress = compress
        self.knows_types = knows_types
        self.etags = etags
        self.line = line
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
        if not host.etags:
            self.send_response(200)
        elif self._answer_by_etag(content) == 304:
            self.end_headers()
            return
        self.send_header("Content-Type", (known and mimetypes.guess_type(name)[0]) or "text/plain")
        self.send_header("Access-Control-Allow-Origin", "*")
        for header in host.headers.items():
            self.send_header(*header)
        if host.compress:
            content = gzipped(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        if self.command != "HEAD":
            host.sent.append((name, len(content)))
            self._send_body(content, fault)

    def _answer_by_etag(self, content):
        etag = f'"{zlib.crc32(content):x}"'
        status = 304 if self.headers["If-None-Match"] == etag else 200
        self.protocol_version = "HTTP/1.1"  # Chromium ignores an ETag from anything older.
        self.send_response(status)
        self.send_header("ETag", etag)
        self.send_header("Connection", "close")
        return status

    def _send_body(self, content, fault):
        host, half = self.server.host, len(content) // 2
        self._write(content[:half])
        while fault == "slow" and host.faults:
            time.sleep(0.02)
        if fault != "cut":
            self._write(content[half:])

    def _write(self, content):
        if line := self.server.host.line:
            line.carry(content, self.wfile.write)
        else:
            self.wfile.write(content)

    def do_HEAD(self):
        self.do_GET()

    def log_message(self, *_):
        pass
