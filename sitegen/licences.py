"""licences.txt: the notices and terms of everything that the site redistributes."""

from __future__ import annotations

import json
from pathlib import Path

from sitegen import PROJECT
from sitegen.runtime import PYODIDE, Runtime

_TEXTS = PROJECT / "LICENSES"


def shipped_packages() -> dict[str, str]:
    """The licence of each npm package whose code can reach the site, by its folder."""
    locked = json.loads((PROJECT / "package-lock.json").read_text("utf-8"))["packages"]
    return {
        folder: about["license"]
        for folder, about in locked.items()
        if folder and not about.get("dev") and "esbuild" not in folder
    }


def licences(runtime: Runtime) -> bytes:
    """The notices first, then each licence's text once."""
    folders = [_TEXTS, _TEXTS / "pyodide"] if runtime is PYODIDE else [_TEXTS]
    notices = [(folder / "NOTICE.txt").read_text("utf-8") for folder in folders]
    packages = [_package_notice(PROJECT / folder, licence) for folder, licence in shipped_packages().items()]
    sections = {"Notices": "\n".join(notices), "npm packages": "\n".join(packages)}
    for file in (file for folder in folders for file in sorted(folder.glob("*.txt"))):
        if file.stem != "NOTICE":
            sections[file.stem] = file.read_text("utf-8")
    rule = "=" * 80
    text = "\n\n".join(f"{rule}\n{title}\n{rule}\n\n{body.strip()}" for title, body in sections.items())
    # Hosts name no encoding for .txt, so the file carries its own mark.
    return f"{text}\n".encode("utf-8-sig")


def _package_notice(folder: Path, licence: str) -> str:
    about = json.loads((folder / "package.json").read_text("utf-8"))
    files = [file for file in folder.iterdir() if file.name.upper().startswith("LICEN")]
    lines = [line.strip() for file in files for line in file.read_text("utf-8").splitlines()]
    # The Apache text's own blank form has brackets where a name would go.
    holders = [line for line in lines if line.startswith("Copyright") and not {"[", "{"} & set(line)]
    author = about.get("author")
    if author and not holders:
        holders = [f"By {author['name'] if isinstance(author, dict) else author}"]
    return "\n  ".join([f"{about['name']} {about['version']}: {licence}", *holders])
