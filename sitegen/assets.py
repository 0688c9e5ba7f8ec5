"""Our scripts, styles and Python packs. Their names carry a hash, so files of two builds never mix."""

from __future__ import annotations

import hashlib
import json
import subprocess
from collections.abc import Iterable
from pathlib import Path

from sitegen import PROJECT, BuildError, precompile
from sitegen.games import Game
from sitegen.licences import licences
from sitegen.packs import archive, make_packs
from sitegen.runtime import MICROPYTHON, NODE_MODULES, Runtime, pyscript
from sitegen.terms import definitions

STATIC = PROJECT / "calculators" / "static"
HASHED = "assets/rulespy/"
# On Windows, .bin holds only shell scripts, and the shell would spoil the quotes in our options.
_ESBUILD = next(NODE_MODULES.glob("@esbuild/*/esbuild.exe"), NODE_MODULES / ".bin" / "esbuild")


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]


def bundle(entry: Path, *options: str) -> bytes:
    """A script or style sheet with its imports, minified."""
    command = [str(_ESBUILD), str(entry), "--bundle", "--minify", *options]
    done = subprocess.run(command, capture_output=True, check=False, cwd=PROJECT)
    if done.returncode:
        raise BuildError(f"esbuild failed on {entry.name}:\n{done.stderr.decode()}")
    return done.stdout


class Assets:
    """The files, and the address of each below the site's root.

    Attributes:
        files: Contents by address.
        addresses: Addresses by plain name, such as `app.js` or `core.pack`.
        pyscript_files: The addresses of PyScript's modules.
    """

    def __init__(self, games: Iterable[Game], runtime: Runtime) -> None:
        self.files: dict[str, bytes] = {}
        self.addresses: dict[str, str] = {}
        games = list(games)
        contents = {**pyscript(), **runtime.contents()}
        packs = make_packs(games, shims=runtime.shims)
        if runtime is MICROPYTHON:
            packs = {name: precompile.for_micropython(pack) for name, pack in packs.items()}
        elif precompile.possible():
            library = precompile.STANDARD_LIBRARY
            contents[library] = precompile.compile_archive(contents[library])
            packs = precompile.for_pyodide(packs)
        folder = f"{HASHED}runtime.{digest(b''.join(contents.values()))}/"
        self.pyscript_files = [folder + name for name in pyscript()]
        self.files.update({folder + name: content for name, content in contents.items()})
        for name, pack in packs.items():
            self.add(f"{name}.pack", archive(pack))
        for game in games:
            self.add(f"terms-{game.slug}.json", definitions(game))
        for entry in sorted((STATIC / "js" / "lazy").glob("*.js")):
            self.add(entry.name, bundle(entry, "--format=esm"))
        sheets = [STATIC / "css" / "site.css", *sorted((PROJECT / "calculators").glob("*/style.css"))]
        self.add("site.css", b"".join(bundle(sheet) for sheet in sheets))
        build = {
            "files": self.addresses,
            "pyscript": folder + "core.js",
            "interpreter": [folder + name for name in runtime.files],
            "scriptType": runtime.script_type,
        }
        # A classic script, because browsers refuse modules on a page opened from a file.
        self.add(
            "app.js", bundle(STATIC / "js" / "app.js", "--format=iife", f"--define:BUILD={json.dumps(build)}")
        )
        self.files.update(
            {f"assets/icons/{icon.name}": icon.read_bytes() for icon in (STATIC / "icons").iterdir()}
        )
        self.files["manifest.webmanifest"] = (STATIC / "manifest.webmanifest").read_bytes()
        self.files["licences.txt"] = licences(runtime)

    def preloads(self, packs: list[str]) -> list[str]:
        """What a page whose widgets need these packs can fetch before any script has asked for it."""
        wanted = [self.addresses[f"{name}.pack"] for name in dict.fromkeys(packs)]
        return self.pyscript_files + wanted if packs else []

    def add(self, name: str, content: bytes) -> None:
        """Add a file under its hashed name. Scripts can fetch by plain name whatever precedes `app.js`."""
        stem, _, suffix = name.rpartition(".")
        self.addresses[name] = f"{HASHED}{stem}.{digest(content)}.{suffix}"
        self.files[self.addresses[name]] = content
