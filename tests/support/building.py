"""Builds the site, from the project or from a copy that a test has changed."""

import os
import shutil
import subprocess
import sys

from sitegen import PROJECT


def build(site, project=PROJECT, runtime="micropython"):
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", site]
    environment = {**os.environ, "RULESPY_RUNTIME": runtime}
    return subprocess.run(command, cwd=project, env=environment, capture_output=True, text=True)


def copy_project(folder):
    for name in ("rulespy", "calculators", "sitegen", "docs", "LICENSES", "requirements"):
        shutil.copytree(PROJECT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("mkdocs.yml", "package-lock.json"):
        shutil.copy(PROJECT / name, folder)
    (folder / "node_modules").symlink_to(PROJECT / "node_modules")
    (folder / "build").symlink_to(PROJECT / "build")
    return folder
