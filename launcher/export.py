"""Writes the site to a folder."""

from __future__ import annotations

import shutil
from pathlib import Path

from . import Refusal


def export(site: Path, folder: Path) -> int:
    """Copy the site into a new or empty folder, and return the number of files. Nothing is overwritten."""
    files = [file for file in site.rglob("*") if file.is_file()]
    try:
        if folder.exists() and not folder.is_dir():
            raise Refusal(f"{folder} is a file. Name a new or empty folder.")
        if folder.exists() and (found := min(folder.iterdir(), default=None)):
            raise Refusal(f"{folder} is not empty: it holds {found.name}. Name a new or empty folder.")
        for file in files:
            copy = folder / file.relative_to(site)
            copy.parent.mkdir(parents=True, exist_ok=True)
            # Contents only: an installed package's files may be read-only.
            shutil.copyfile(file, copy)
    except OSError as error:
        raise Refusal(f"could not write the whole site to {folder}: {error.strerror or error}.") from error
    return len(files)
