"""A stand-in for GitHub Pages on this machine: a sub-path, gzip, and ten minutes of caching."""

from __future__ import annotations

import gzip
import mimetypes
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

_TYPES = {".mjs": "text/javascript", ".wasm": "application/wasm", ".webmanifest": "application/manifest+json"}


class Host(ThreadingHTTPServer):
    """Serves sites, by sub-path, until `stop`.

    Attributes:
        url: The address of the first site.
        sites: Change an entry to publish another build.
        sent: The path and gzipped size of each file served.
    """

    request_queue_size = 128

    def __init__(self, site: Path, sub_path: str = "/club/rules/") -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.sites = {sub_path: site}
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + sub_path
        self.sent: list[tuple[str, int]] = []
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()

    def handle_error(self, *_: object) -> None:
        """A browser that closes in mid-download is no error."""


class _Handler(BaseHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        prefix = next((each for each in self.server.sites if path.startswith(each)), None)
        if prefix is None or ".." in path:
            self.send_error(404)
            return
        site = self.server.sites[prefix]
        file = site / path.removeprefix(prefix).lstrip("/")
        file = file / "index.html" if path.endswith("/") else file
        self.send_response(200 if file.is_file() else 404)
        file = file if file.is_file() else site / "404.html"
        body = _gzipped(file, file.stat().st_mtime_ns)
        self.server.sent.append((path, len(body)))
        self.send_header(
            "Content-Type", _TYPES.get(file.suffix) or mimetypes.types_map.get(file.suffix, "text/plain")
        )
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        pass


@cache
def _gzipped(file: Path, _changed: int) -> bytes:
    return gzip.compress(file.read_bytes(), 6)
