"""Builds the site, from the project or from a copy that a test has changed."""

import shutil
import subprocess
import sys

from sitegen import PROJECT


def build(site, project=PROJECT):
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", site]
    return subprocess.run(command, cwd=project, capture_output=True, text=True)


def copy_project(folder):
    for name in ("rulespy", "calculators", "sitegen", "docs"):
        shutil.copytree(PROJECT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(PROJECT / "mkdocs.yml", folder)
    (folder / "node_modules").symlink_to(PROJECT / "node_modules")
    return folder
