"""The Python that ships to the browser, in packs: a page fetches only the packs that its widgets need."""

from __future__ import annotations

import gzip
import json
from collections.abc import Iterable, Sequence
from pathlib import Path

from sitegen import PROJECT
from sitegen.games import Game
from sitegen.shrink import shrink

# Contents by path.
Pack = dict[str, bytes]

# A folder of these names is a pack of its own: `fight` when shared, and `<game>-fight` within a game.
FEATURES = ("fight", "characters", "match")


def make_packs(games: Iterable[Game], *, shims: bool = True) -> dict[str, Pack]:
    """The source of `core`, each game, and each feature's packs. Only MicroPython needs the shims."""
    library, calculators = PROJECT / "rulespy", PROJECT / "calculators"
    core = _pack([*library.glob("*.py"), *calculators.glob("*.py"), *calculators.glob("engine/*.py")])
    if shims:
        for shim in sorted((PROJECT / "sitegen" / "shims").iterdir()):
            core[shim.stem] = shrink(shim.read_text("utf-8")).encode()
    packs = {"core": core, "library": _pack(calculators.glob("library/*.py"))}
    for feature in FEATURES:
        packs[feature] = _pack([*library.glob(f"{feature}/*.py"), *calculators.glob(f"{feature}/*.py")])
    for game in games:
        printed_only = calculators / game.package / "tables.py"
        files = [file for file in game.sources() if file != printed_only]
        packs[game.slug] = _pack(file for file in files if file.parent.name not in FEATURES)
        packs[game.slug][f"calculators/{game.package}/addresses.py"] = f"RULES = {game.rules!r}".encode()
        for feature in FEATURES:
            packs[f"{game.slug}-{feature}"] = _pack(file for file in files if file.parent.name == feature)
    return packs


def packs_with_features(slug: str, features: Sequence[str] = ("fight", "characters")) -> list[str]:
    """The names of all the packs that a page with these features needs. By default it is a game's tracker."""
    return ["core", *features, slug, *(f"{slug}-{feature}" for feature in features)]


def archive(pack: Pack) -> bytes:
    """A line of JSON with each file's path and size, then the files. Gzipped, as hosts only compress text."""
    index = json.dumps([[path, len(content)] for path, content in pack.items()], separators=(",", ":"))
    return gzip.compress(b"".join([index.encode(), b"\n", *pack.values()]), mtime=0)


def _pack(files: Iterable[Path]) -> Pack:
    # A package's __init__ only re-exports. It ships empty, so that a page imports just what it uses.
    return {
        file.relative_to(PROJECT).as_posix(): b""
        if file.stem == "__init__"
        else shrink(file.read_text("utf-8")).encode()
        for file in sorted(files)
    }
