"""The launcher's server as a stand-in for GitHub Pages: a sub-path, ten minutes of caching, a poor link."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote

from launcher.server import Handler, Server

_PACKET_BYTES = 4096


class Host(Server):
    """Serves sites on this machine until `stop`. Change an entry of `sites` to publish another build.

    Attributes:
        url: The address of the first site.
        sent: The path of each file served, and its size as sent.
        drops: Says of a path whether its request is cut off unanswered.
    """

    cache_control = "max-age=600"

    def __init__(self, site: Path, sub_path: str = "/club/rules/") -> None:
        super().__init__(site, "127.0.0.1", 0)
        self.RequestHandlerClass = _Handler
        self.sites = {sub_path: site}
        self.origin = f"http://127.0.0.1:{self.server_address[1]}"
        self.url = self.origin + sub_path
        self.sent: list[tuple[str, int]] = []
        self.drops: Callable[[str], bool] = lambda _: False
        self.link = _Link()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def throttle(self, kilobits: int = 0, latency_ms: int = 0) -> None:
        """Slow the link that all requests share, a worker's too. With no arguments, free it."""
        self.link = _Link(kilobits, latency_ms)

    def stop(self) -> None:
        """Stop listening, and answer nothing more on the connections that are still open."""
        self.drops = lambda _: True
        self.shutdown()
        self.server_close()


class _Link:
    def __init__(self, kilobits: int = 0, latency_ms: int = 0) -> None:
        self.latency = latency_ms / 1000
        self._seconds_a_byte = 8 / (kilobits * 1000) if kilobits else 0
        self._free_at = 0.0
        self._lock = threading.Lock()

    def carry(self, size: int) -> None:
        """Wait until this many bytes have had their turn on the link."""
        with self._lock:
            done = self._free_at = max(self._free_at, time.monotonic()) + size * self._seconds_a_byte
        time.sleep(max(0, done - time.monotonic()))


class _Handler(Handler):
    server: Host

    @property
    def _plain_path(self) -> str:
        return unquote(self.path.partition("?")[0])

    def do_GET(self) -> None:
        time.sleep(self.server.link.latency)
        if self.server.drops(self._plain_path):
            self.close_connection = True
        else:
            super().do_GET()

    def send_body(self, body: bytes) -> None:
        self.server.sent.append((self._plain_path, len(body)))
        for start in range(0, len(body), _PACKET_BYTES):
            packet = body[start : start + _PACKET_BYTES]
            self.server.link.carry(len(packet))
            super().send_body(packet)
