"""Hatchling's build hook: builds the site and puts it in the wheel."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_FOLDERS = ["calculators", "docs", "LICENSES", "requirements", "rulespy", "sitegen"]
_FILES = [".npmrc", "mkdocs.yml", "package.json", "package-lock.json"]


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        """The versions that `make site` uses, without the lock file's hashes and comments."""
        lines = Path(self.root, "requirements", "site.txt").read_text("utf-8").splitlines()
        return [line.rstrip(" \\") for line in lines if line[:1].isalnum()]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        npm = shutil.which("npm")
        if not (npm and shutil.which("node")):
            sys.exit(
                "Building Rulespy needs Node.js 20 or newer, with npm, on PATH: https://nodejs.org/\n"
                "A wheel that is already built installs without it."
            )
        # In a copy, so that `npm ci` leaves a checkout's own node_modules alone.
        self._scratch = tempfile.TemporaryDirectory(prefix="rulespy-")
        copy = Path(self._scratch.name)
        for name in _FOLDERS:
            shutil.copytree(Path(self.root, name), copy / name, ignore=shutil.ignore_patterns("__pycache__"))
        for name in _FILES:
            shutil.copy(Path(self.root, name), copy)
        _run("npm ci", [npm, "ci", "--omit=dev", "--prefer-offline", "--engine-strict"], copy)
        _run("mkdocs build", [sys.executable, "-m", "mkdocs", "build", "--strict"], copy)
        build_data["force_include"][str(copy / "site")] = "rulespy_site/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()


def _run(step: str, command: list[str], folder: Path) -> None:
    environment = {**os.environ, "NO_MKDOCS_2_WARNING": "1", "RULESPY_RUNTIME": "micropython"}
    if subprocess.run(command, cwd=folder, env=environment, check=False).returncode:
        sys.exit(f"Rulespy's site could not be built: `{step}` failed, as shown above.")
