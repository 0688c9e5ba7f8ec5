"""Compiles Python to bytecode, so that the interpreter starts without parsing any."""

from __future__ import annotations

import io
import json
import os
import subprocess
import sys
import tempfile
import zipfile
from importlib.util import find_spec
from pathlib import Path

import mpy_cross

from sitegen import BuildError
from sitegen.cache import cached
from sitegen.packs import Pack
from sitegen.runtime import PYODIDE

STANDARD_LIBRARY = "python_stdlib.zip"
_OUR_PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"


def pyodide_python() -> str:
    """The version of Python in Pyodide, such as `3.14`."""
    version: str = json.loads(PYODIDE.read("pyodide-lock.json"))["info"]["python"]
    return ".".join(version.split(".")[:2])


def possible() -> bool:
    """Bytecode runs only on the version of Python that made it."""
    return pyodide_python() == _OUR_PYTHON


def report() -> str:
    """What a Pyodide build tells whoever runs it."""
    if possible():
        return "Precompiled the standard library and our code for Pyodide."
    needed = pyodide_python()
    return (
        f"Precompiling was left out: it needs Pyodide's Python, {needed}, and this is {_OUR_PYTHON}. "
        f"The site works, but starts more slowly. To precompile:\n"
        f"  make site-pyodide PYTHON=python{needed} VENV=.venv-{needed}"
    )


def compile_archive(archive: bytes) -> bytes:
    """A zip file with a .pyc in place of each .py."""
    if not find_spec("pyodide_build"):
        raise BuildError("pyodide-build is missing: build with `make site-pyodide`")
    # With a fixed date the same source gives the same bytes, so an update does not fetch them again.
    environment = {**os.environ, "SOURCE_DATE_EPOCH": "1000000000"}
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "python.zip")
        file.write_bytes(archive)
        command = [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", str(file)]
        done = subprocess.run(command, capture_output=True, check=False, env=environment, text=True)
        if done.returncode:
            raise BuildError(f"pyodide py-compile failed:\n{done.stdout}{done.stderr}")
        return file.read_bytes()


def for_pyodide(packs: dict[str, Pack]) -> dict[str, Pack]:
    """The packs with each module as a .pyc."""
    sources = io.BytesIO()
    with zipfile.ZipFile(sources, "w") as archive:
        for path, source in (file for pack in packs.values() for file in pack.items()):
            archive.writestr(path, source)
    with zipfile.ZipFile(io.BytesIO(compile_archive(sources.getvalue()))) as archive:
        return {name: {f"{path}c": archive.read(f"{path}c") for path in pack} for name, pack in packs.items()}


def for_micropython(pack: Pack) -> Pack:
    """The pack with each module as a .mpy."""
    return {path.removesuffix(".py") + ".mpy": _bytecode(path, source) for path, source in pack.items()}


@cached
def _bytecode(path: str, source: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "module.py")
        file.write_bytes(source)
        # -O3 leaves out line numbers, which after shrinking match no source.
        compiler = mpy_cross.run("-O3", "-s", path, file, stderr=subprocess.PIPE, text=True)
        _, complaint = compiler.communicate()
        if compiler.returncode:
            raise BuildError(f"MicroPython cannot compile {path}:\n{complaint}")
        return file.with_suffix(".mpy").read_bytes()
