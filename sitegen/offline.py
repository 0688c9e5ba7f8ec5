"""Trims the built site and writes the service worker that keeps all of it offline."""

from __future__ import annotations

import json
import shutil
from pathlib import Path

from sitegen.assets import HASHED, STATIC, bundle, digest

# Material's own search, which we do not use, and files that only developers' tools ask for.
_UNUSED = [
    "assets/javascripts/lunr",
    "assets/javascripts/workers",
    "assets/images",
    "**/*.map",
    "sitemap.xml.gz",
]


def trim(site: Path) -> None:
    """Remove what no page loads."""
    for unused in (path for pattern in _UNUSED for path in list(site.glob(pattern))):
        if unused.is_dir():
            shutil.rmtree(unused)
        else:
            unused.unlink()


def write_worker(site: Path) -> None:
    """Write sw.js, listing every file of the site."""
    entries = []
    for file in sorted(site.rglob("*")):
        url = file.relative_to(site).as_posix()
        if file.is_file() and not file.name.startswith("."):
            # Without a revision, Workbox may reuse what the page has just downloaded.
            entries.append(
                {"url": url, "revision": None if url.startswith(HASHED) else digest(file.read_bytes())}
            )
    listing = f"const PRECACHE={json.dumps(entries, separators=(',', ':'))};".encode()
    worker = bundle(
        STATIC / "js" / "worker.js", "--format=iife", '--define:process.env.NODE_ENV="production"'
    )
    (site / "sw.js").write_bytes(listing + worker)
