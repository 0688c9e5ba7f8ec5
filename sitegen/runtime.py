"""The third-party files that run Python in the page, taken from node_modules."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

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
        if not NODE_MODULES.exists():
            raise BuildError("node_modules is missing: run `npm ci`, or build with `make site`")
        dist = NODE_MODULES / "@pyscript" / "core" / "dist"
        found: list[Path] = [file for stem in _PYSCRIPT for file in sorted(dist.glob(f"{stem}.js"))]
        found += [NODE_MODULES / self.package / name for name in self.files]
        return {file.name: file.read_bytes() for file in found}


MICROPYTHON = Runtime(
    "mpy",
    "@micropython/micropython-webassembly-pyscript",
    ("micropython.mjs", "micropython.wasm"),
    shims=True,
)
