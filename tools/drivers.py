"""Starts Firefox and WebKitGTK, each in a throwaway profile, and sends them WebDriver commands.

Playwright drives only its own builds of these engines, and Debian has no geckodriver.
"""

from __future__ import annotations

import json
import os
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")
# Takes a command's name and its arguments.
Send = Callable[[str, dict[str, Any]], Any]

PATIENCE_S = 90
_ROUTES = {
    "Navigate": "POST url",
    "Back": "POST back",
    "ExecuteScript": "POST execute/sync",
    "ElementClick": "POST element/{id}/click",
    "ElementSendKeys": "POST element/{id}/value",
    "SetWindowRect": "POST window/rect",
    "TakeScreenshot": "GET screenshot",
}
_FIREFOX_SETTINGS = {
    "marionette.port": 0,
    # No name resolves, so only this machine can be reached.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.disabledForTesting": True,
    "app.normandy.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    # Offline, only the service worker can answer.
    "browser.cache.disk.enable": False,
    "browser.cache.memory.enable": False,
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
    "ui.useOverlayScrollbars": 1,
    "toolkit.legacyUserProfileCustomizations.stylesheets": True,
}


class Failure(Exception):
    """A command that the browser refused, or something that never happened."""


def until(what: str, look: Callable[[], T | None]) -> T:
    """The first true thing that `look` gives."""
    end, cause = time.monotonic() + PATIENCE_S, ""
    while time.monotonic() < end:
        try:
            if found := look():
                return found
        except (Failure, OSError) as error:
            cause = f" ({error})"
        time.sleep(0.1)
    raise Failure(f"Waited in vain for {what}{cause}")


@contextmanager
def firefox(home: Path) -> Iterator[tuple[str, Send]]:
    """The version, and a way to send commands, over Marionette."""
    settings = {**_FIREFOX_SETTINGS, "browser.download.dir": str(home)}
    lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items()]
    (home / "user.js").write_text("".join(lines))
    # Its toolbars keep the window wider than a phone.
    (home / "chrome").mkdir()
    (home / "chrome/userChrome.css").write_text(
        ":root { min-width: 0 !important } #navigator-toolbox { display: none !important }"
    )
    with _running(home, "firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", str(home)):
        port = until("Firefox to start", (home / "MarionetteActivePort").read_text)
        with socket.create_connection(("127.0.0.1", int(port)), PATIENCE_S) as line:
            replies = line.makefile("rb")

            def receive() -> Any:
                length = b"".join(iter(lambda: replies.read(1).strip(b":"), b""))
                if not length:
                    raise Failure("Firefox has closed")
                return json.loads(replies.read(int(length)))

            def send(command: str, arguments: dict[str, Any]) -> Any:
                message = json.dumps([0, 0, f"WebDriver:{command}", arguments])
                line.sendall(f"{len(message)}:{message}".encode())
                _, _, error, result = receive()
                if error:
                    raise Failure(f"{error['error']}: {error['message']}")
                return result.get("value", result)

            receive()
            yield send("NewSession", {})["capabilities"]["browserVersion"], send


@contextmanager
def webkit(home: Path, *flags: str) -> Iterator[tuple[str, Send]]:
    """The same for WebKitGTK's MiniBrowser, which needs a display, and has no updates or telemetry."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def request(method: str, path: str, body: object = None) -> Any:
        connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE_S)
        connection.request(method, path, json.dumps(body) if method == "POST" else None)
        reply = connection.getresponse()
        value = json.load(reply)["value"]
        if reply.status != 200:
            raise Failure(f"{value['error']}: {value['message']}")
        return value

    def send(command: str, arguments: dict[str, Any]) -> Any:
        method, path = _ROUTES[command].format(**arguments).split()
        return request(method, f"/session/{session['sessionId']}/{path}", arguments)

    # Here too the toolbar would keep the window wider than a phone.
    (home / ".config/gtk-3.0").mkdir(parents=True)
    (home / ".config/gtk-3.0/gtk.css").write_text("* { min-width: 0; margin: 0; padding: 0 }")
    with _running(home, "xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"):
        until("WebKitWebDriver to start", lambda: request("GET", "/status"))
        wanted = {"webkitgtk:browserOptions": {"args": ["--automation", *flags]}}
        session = request("POST", "/session", {"capabilities": {"alwaysMatch": wanted}})
        yield session["capabilities"]["browserVersion"], send


@contextmanager
def _running(home: Path, *command: str) -> Iterator[None]:
    # Without the desktop's settings, so that no window opens on it and no proxy is used.
    settings = {"PATH": os.environ["PATH"], "HOME": str(home), "TMPDIR": str(home), "LANG": "C.UTF-8"}
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(command, env=settings, stdout=quiet, stderr=quiet, start_new_session=True)
    try:
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait()
