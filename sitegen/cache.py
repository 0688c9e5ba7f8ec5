"""Keeps slow results from build to build, in build/cache/. It can be deleted at any time."""

from __future__ import annotations

import hashlib
import inspect
import os
import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path

from sitegen import PROJECT

_FOLDER = PROJECT / "build" / "cache"


def cached(function: Callable[[str, bytes], bytes]) -> Callable[[str, bytes], bytes]:
    """A function of a file's path and contents, run again only when they, its module or the tools change."""
    tools = [Path(inspect.getfile(function)), PROJECT / "requirements" / "site.txt"]
    version = hashlib.sha256(
        b"".join([sys.version.encode(), *(each.read_bytes() for each in tools)])
    ).digest()

    @wraps(function)
    def recall(path: str, content: bytes) -> bytes:
        file = _FOLDER / hashlib.sha256(version + path.encode() + content).hexdigest()
        if not file.exists():
            _FOLDER.mkdir(parents=True, exist_ok=True)
            # Another build may be reading, so the file appears whole or not at all.
            partial = file.with_suffix(f".{os.getpid()}")
            partial.write_bytes(function(path, content))
            partial.replace(file)
        return file.read_bytes()

    return recall
