"""A small web server that answers as a static host does."""

from __future__ import annotations

import errno
import gzip
import ipaddress
import mimetypes
import os
import socket
import sys
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import quote, unquote

from . import Refusal

# Browsers refuse a module or wasm of the wrong type, and a system's own table can be wrong or lack them.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class Server(ThreadingTCPServer):
    """Listens from the moment it is made, and answers during `serve_forever`.

    Attributes:
        sites: Each site's folder, by the sub-path that it is served under.
    """

    daemon_threads = True
    request_queue_size = 128
    # On Windows this would let two servers share a port.
    allow_reuse_address = os.name != "nt"
    # The browser asks each time, so a new build shows at once.
    cache_control = "no-cache"

    def __init__(self, site: Path, host: str, port: int) -> None:
        self.sites = {"/": site}
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        if not host.strip():
            # Sockets would take this to mean every network.
            raise Refusal("--host is empty. Give 127.0.0.1 for this computer, or 0.0.0.0 for your network.")
        try:
            super().__init__((host, port), Handler)
        except (OSError, TypeError) as error:
            raise Refusal(_why_not(error, host, port)) from error

    def greeting(self) -> str:
        """Where to find the site."""
        return greeting(*self.socket.getsockname()[:2])

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser that leaves in mid-download is no error.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def greeting(host: str, port: int) -> str:
    """The address to open for a server that listens here, and what other devices need to know."""
    address = ipaddress.ip_address(host)
    shown = "localhost" if address.is_unspecified else f"[{host}]" if address.version == 6 else host
    lines = [f"Rulespy is at http://{shown}:{port}/ (Ctrl+C stops it)"]
    if not address.is_loopback:
        lines += [
            f"Other devices can reach it at this computer's address, on port {port}, while it runs.",
            "They get no offline copy: browsers keep one only from https or localhost.",
        ]
    return "\n".join(lines)


def _why_not(error: Exception, host: str, port: int) -> str:
    code = getattr(error, "errno", None)
    if code == errno.EADDRINUSE:
        return f"port {port} is already in use. Choose another with --port; 0 takes any free one."
    if code == errno.EACCES:
        return f"you may not use port {port}. Choose one above 1023 with --port."
    return f"cannot listen on {host} ({error}). --host must be an address of this computer."


class Handler(BaseHTTPRequestHandler):
    """Answers the requests of one connection."""

    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        path, mark, query = self.path.partition("?")
        sub_path = next((each for each in self.server.sites if f"{path}/".startswith(each)), None)
        if sub_path is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        site, below = self.server.sites[sub_path], unquote(path[len(sub_path) :])
        index = _find(site, f"{below}/index.html")
        if file := index if path.endswith("/") else _find(site, below):
            self._send(HTTPStatus.OK, file)
        elif index:
            # Relative, so that it also holds behind a proxy that adds a sub-path.
            name = quote(path.rpartition("/")[2], safe="%")
            self._answer(HTTPStatus.MOVED_PERMANENTLY, {"Location": f"{name}/{mark}{query}"})
        elif missing := _find(site, "404.html"):
            self._send(HTTPStatus.NOT_FOUND, missing)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    do_HEAD = do_GET

    def _send(self, status: HTTPStatus, file: Path) -> None:
        about = file.stat()
        version = f'W/"{about.st_mtime_ns}-{about.st_size}"'
        headers = {"Cache-Control": self.server.cache_control, "ETag": version, "Vary": "Accept-Encoding"}
        if status == HTTPStatus.OK and self.headers["If-None-Match"] == version:
            self._answer(HTTPStatus.NOT_MODIFIED, headers)
            return
        kind = _TYPES.get(file.suffix) or mimetypes.guess_type(file.name)[0]
        headers["Content-Type"] = kind or "application/octet-stream"
        if file.suffix in _TYPES and "gzip" in self.headers.get("Accept-Encoding", ""):
            self._answer(status, {**headers, "Content-Encoding": "gzip"}, _gzipped(file, version))
        else:
            self._answer(status, headers, file.read_bytes())

    def _answer(self, status: HTTPStatus, headers: dict[str, str], body: bytes = b"") -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        if status != HTTPStatus.NOT_MODIFIED:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command == "GET":
            self.send_body(body)

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Silent: the offline copy's hundreds of requests would scroll the address away."""


def _find(site: Path, path: str) -> Path | None:
    """The site's file at this path. Nothing outside the site is ever found."""
    # Before the disk is asked: Windows reads these as a drive or another computer's share, and would call it.
    if "\\" in path or ":" in path:
        return None
    try:
        file = (site / path.lstrip("/")).resolve()
        return file if file.is_relative_to(site.resolve()) and file.is_file() else None
    except (OSError, ValueError):
        return None


@lru_cache(maxsize=512)
def _gzipped(file: Path, _version: str) -> bytes:
    return gzip.compress(file.read_bytes(), 6)
