"""The host, the browser and the phone that every measure shares."""

from __future__ import annotations

import gzip
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from playwright.sync_api import BrowserContext, Playwright

from tools.browser import FLAGS, find, launch
from tools.host import Host

_SCREEN: dict[str, Any] = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
_PATIENCE_MS = 300_000


@dataclass(frozen=True)
class Row:
    """One line of the table."""

    measure: str
    result: str
    target: str
    met: bool


class Phone:
    """A tab with probe.js in it. Its CPU is not slowed down, as a worker would escape that."""

    def __init__(self, profile: BrowserContext) -> None:
        self.page = profile.new_page()
        self.page.set_default_timeout(_PATIENCE_MS)
        self.page.add_init_script(path=Path(__file__).with_name("probe.js"))
        self.devtools = profile.new_cdp_session(self.page)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.page.close()

    def probe(self, name: str, *arguments: object) -> Any:
        """Call a function of probe.js. A tab that is behind another gets its frames late."""
        self.page.bring_to_front()
        return self.page.evaluate("([name, given]) => probe[name](...given)", [name, list(arguments)])

    def load(self, url: str) -> float:
        """The milliseconds from asking for a page until it is loaded and painted, with any widget live."""
        self.page.goto(url, wait_until="commit")
        return float(self.probe("loaded"))


class Rig:
    """The three builds on one host. `url`, `pyodide_url` and `released_url` are their roots."""

    def __init__(self, playwright: Playwright, site: Path, pyodide_site: Path, released_site: Path) -> None:
        self.playwright, self.site, self.pyodide_site = playwright, site, pyodide_site
        self.released_site = released_site
        self.browser = launch(playwright, whole=True)
        self.host = Host(site)
        self.host.sites.update({"/pyodide/": pyodide_site, "/released/": released_site})
        self.url = self.host.url
        self.pyodide_url, self.released_url = f"{self.host.origin}/pyodide/", f"{self.host.origin}/released/"
        self._closing = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.close()
        self.browser.close()
        self.host.stop()

    @property
    def pyodide_build(self) -> str:
        """Which of the two Pyodide builds the baseline is."""
        (core,) = self.pyodide_site.glob("assets/rulespy/core.*.pack")
        return "precompiled Pyodide" if b'.pyc"' in gzip.decompress(core.read_bytes()) else "plain Pyodide"

    def stranger(self) -> BrowserContext:
        """An empty profile with no service worker."""
        return self.browser.new_context(service_workers="block", **_SCREEN)

    @cached_property
    def regular(self) -> BrowserContext:
        """A profile with this build and the released one offline. On disk, it also keeps compiled code."""
        folder = self._closing.enter_context(tempfile.TemporaryDirectory())
        profile = self.playwright.chromium.launch_persistent_context(
            folder, executable_path=find(self.playwright), args=FLAGS, **_SCREEN
        )
        self._closing.callback(profile.close)
        for root in (self.url, self.released_url):
            with profile.new_page() as page:
                page.goto(root)
                page.wait_for_selector("html[data-offline=ready]", timeout=_PATIENCE_MS)
        return profile


def pages_with(site: Path, text: str) -> list[str]:
    """The addresses below the root of the pages whose HTML holds the text."""
    found = [file for file in sorted(site.rglob("index.html")) if text in file.read_text("utf-8")]
    return [file.relative_to(site).as_posix().removesuffix("index.html") for file in found]


def calculator_pages(site: Path) -> list[str]:
    """Each calculator's own page."""
    return [page for page in pages_with(site, "<rules-calculator") if page.startswith("calculators/")]


def note(text: str) -> None:
    """Print one of the figures behind a row."""
    print(f"  {text}", flush=True)
