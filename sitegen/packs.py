"""The Python that ships to the browser, in packs: a page fetches only the packs that its widgets need."""

from __future__ import annotations

import ast
import gzip
import json
import re
from collections.abc import Collection, Iterable
from pathlib import Path

from calculators.routes import ROUTES
from sitegen import PROJECT
from sitegen.games import Game
from sitegen.shrink import shrink, shrunk_file

# Contents by path.
Pack = dict[str, bytes]

# Each feature's folder, in rulespy/ or calculators/, is a pack of its own. A game's folder has rules pages.
_SHARED = sorted(
    {init.parent.name for top in ("rulespy", "calculators") for init in PROJECT.glob(f"{top}/*/__init__.py")}
    - {index.parent.name.replace("-", "_") for index in PROJECT.glob("docs/*/index.md")}
    - {"common", "engine", "site"}
)
# Within a game, so is a folder of these names: `<game>-fight`.
_IN_A_GAME = ("fight", "characters", "pasted", "sheet", "match")
# What a sheet's page loads by name.
_SHEETS_OWN = re.compile(
    r"/(player/requests|sheet/(requests|sheet)|fight/(screen|words)|page|addresses|__init__)\.py$"
)
# These draw a game's rules pages.
_BUILD_TIME_ONLY = ("tables.py", "pictures.py", "flowchart.py")


def make_packs(games: Collection[Game], *, shims: bool = True) -> dict[str, Pack]:
    """The source of `core`, each game, and each feature's packs. Only MicroPython needs the shims."""
    library, calculators = PROJECT / "rulespy", PROJECT / "calculators"
    folders = [library, calculators, calculators / "common", calculators / "engine"]
    packs = {"core": _pack(file for folder in folders for file in folder.glob("*.py"))}
    if shims:
        for shim in sorted((PROJECT / "sitegen" / "shims").iterdir()):
            packs["core"][shim.stem] = shrink(shim.read_text("utf-8")).encode()
    for name in _SHARED:
        packs[name] = _pack([*library.glob(f"{name}/*.py"), *calculators.glob(f"{name}/**/*.py")])
    packs["pasted"] = _pack(library.glob("characters/pasted/*.py"))
    for game in games:
        files = [file for file in game.sources() if file.name not in _BUILD_TIME_ONLY]
        packs[game.slug] = _pack(file for file in files if file.parent.name not in _IN_A_GAME)
        packs[game.slug][f"calculators/{game.package}/addresses.py"] = f"RULES = {game.rules!r}".encode()
        for name in _IN_A_GAME:
            packs[f"{game.slug}-{name}"] = _pack(file for file in files if file.parent.name == name)
    # A player's sheet is the heaviest page that starts cold, so what it never imports is packed apart.
    own = [path for pack in packs.values() for path in pack if _SHEETS_OWN.search(path)]
    needed = _imported_by(own, {path: source for pack in packs.values() for path, source in pack.items()})
    packs["player"] = {path: packs["sheet"].pop(path) for path in list(packs["sheet"]) if "/player/" in path}
    for name in ["core", "sheet", *(game.slug for game in games)]:
        spare = [path for path in packs[name] if path.startswith("calculators/") and path not in needed]
        packs[f"{name}-rest"] = {path: packs[name].pop(path) for path in spare}
    return packs


def _imported_by(paths: list[str], sources: Pack) -> set[str]:
    """These files, and all that they import, directly or not."""
    found: set[str] = set()
    while paths:
        path = paths.pop()
        if path in found or path not in sources:
            continue
        found.add(path)
        for node in ast.walk(ast.parse(sources[path])):
            if isinstance(node, ast.ImportFrom):
                folder = str(node.module).replace(".", "/")
                paths += [f"{folder}.py", *(f"{folder}/{each.name}.py" for each in node.names)]
    return found


def packs_for(kind: str, game: str) -> list[str]:
    """The names of the packs that a kind of request needs."""
    return [name.replace("*", game) for name in ROUTES[kind][2]]


def archive(pack: Pack) -> bytes:
    """A line of JSON with each file's path and size, then the files. Gzipped, as hosts only compress text."""
    index = json.dumps([[path, len(content)] for path, content in pack.items()], separators=(",", ":"))
    return gzip.compress(b"".join([index.encode(), b"\n", *pack.values()]), mtime=0)


def _pack(files: Iterable[Path]) -> Pack:
    paths = [file.relative_to(PROJECT).as_posix() for file in sorted(files)]
    return {path: shrunk_file(path, (PROJECT / path).read_bytes()) for path in paths}
