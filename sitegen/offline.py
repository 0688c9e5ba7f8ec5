"""Writes the service worker that keeps the whole site offline."""

from __future__ import annotations

import base64
import hashlib
import json
from pathlib import Path

from sitegen.scripts import SOURCE, bundle


def write_worker(site: Path) -> None:
    """Write sw.js, listing every file of the site with the hash that it must have."""
    files = [file for file in sorted(site.rglob("*")) if file.is_file() and not file.name.startswith(".")]
    entries = [(file.relative_to(site).as_posix(), _integrity(file.read_bytes())) for file in files]
    listing = f"const FILES={json.dumps(entries, separators=(',', ':'))};".encode()
    worker = bundle(
        SOURCE / "site" / "service-worker.js", "--format=iife", '--define:process.env.NODE_ENV="production"'
    )
    (site / "sw.js").write_bytes(listing + worker)


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
