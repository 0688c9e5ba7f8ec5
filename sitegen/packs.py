"""The Python that ships to the browser, in packs: a page fetches only the packs that its widgets need."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from sitegen import PROJECT
from sitegen.games import Game
from sitegen.shrink import shrink

# Each holds `files`, by path, and for a game the addresses of its `rules`.
Pack = dict[str, Any]


def make_packs(games: Iterable[Game], *, shims: bool = True) -> dict[str, Pack]:
    """`core`, `fight`, and for each game `<game>` and `<game>-fight`. Only MicroPython needs the shims."""
    library, calculators = PROJECT / "rulespy", PROJECT / "calculators"
    core = _files([*library.glob("*.py"), *calculators.glob("*.py"), *calculators.glob("engine/*.py")])
    if shims:
        for shim in sorted((PROJECT / "sitegen" / "shims").iterdir()):
            core[shim.stem] = shrink(shim.read_text("utf-8"))
    packs: dict[str, Pack] = {
        "core": {"files": core},
        "fight": {"files": _files([*library.glob("fight/*.py"), *calculators.glob("fight/*.py")])},
    }
    for game in games:
        fight = [file for file in game.sources() if file.parent.name == "fight"]
        printed_only = calculators / game.package / "tables.py"
        rest = [file for file in game.sources() if file not in fight and file != printed_only]
        packs[game.slug] = {"files": _files(rest), "rules": game.rules}
        packs[f"{game.slug}-fight"] = {"files": _files(fight)}
    return packs


def _files(files: Iterable[Path]) -> dict[str, str]:
    # A package's __init__ only re-exports. It ships empty, so that a page compiles just what it uses.
    return {
        file.relative_to(PROJECT).as_posix(): ""
        if file.stem == "__init__"
        else shrink(file.read_text("utf-8"))
        for file in sorted(files)
    }
