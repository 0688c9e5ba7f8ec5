"""The third-party files that run Python in the page, taken from node_modules."""

from __future__ import annotations

import os
from dataclasses import dataclass

from sitegen import PROJECT, BuildError

NODE_MODULES = PROJECT / "node_modules"
# PyScript imports its plugins even when they are switched off.
_PYSCRIPT = [
    "core",
    "core-*",
    "error-*",
    "deprecations-manager-*",
    "donkey-*",
    "py-editor-*",
    "py-game-*",
    "py-terminal-*",
]


@dataclass(frozen=True)
class Runtime:
    """A Python interpreter for PyScript.

    Attributes:
        script_type: PyScript's name for it.
        package: Its npm package.
        files: What it needs of that package, the module to import first.
        shims: Whether it lacks `dataclasses` and `typing`.
    """

    script_type: str
    package: str
    files: tuple[str, ...]
    shims: bool

    def contents(self) -> dict[str, bytes]:
        """PyScript's files and the interpreter's, by name."""
        dist = NODE_MODULES / "@pyscript" / "core" / "dist"
        found = [file for stem in _PYSCRIPT for file in sorted(dist.glob(f"{stem}.js"))]
        return {file.name: file.read_bytes() for file in found} | {
            name: self.read(name) for name in self.files
        }

    def read(self, name: str) -> bytes:
        """One of the interpreter's files."""
        if not (NODE_MODULES / self.package).exists():
            raise BuildError(f"{self.package} is not in node_modules: run `npm ci`, or build with make")
        return (NODE_MODULES / self.package / name).read_bytes()


MICROPYTHON = Runtime(
    "mpy",
    "@micropython/micropython-webassembly-pyscript",
    ("micropython.mjs", "micropython.wasm"),
    shims=True,
)
PYODIDE = Runtime(
    "py",
    "pyodide",
    ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"),
    shims=False,
)


def chosen_runtime() -> Runtime:
    """The one that RULESPY_RUNTIME names, or else MicroPython."""
    name = os.environ.get("RULESPY_RUNTIME") or "micropython"
    if runtime := {"micropython": MICROPYTHON, "pyodide": PYODIDE}.get(name):
        return runtime
    raise BuildError(f"RULESPY_RUNTIME is {name!r}: it must be micropython or pyodide")
