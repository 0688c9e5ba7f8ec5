"""Each game's heaviest odds, by our library on MicroPython and by icepool on Pyodide."""

from __future__ import annotations

import base64
import gzip
import json
from pathlib import Path
from statistics import median

import icepool

from benchmarks.rig import Phone, Rig, Row, note
from sitegen.games import find_games
from sitegen.packs import Pack, archive, make_packs
from sitegen.precompile import for_micropython
from sitegen.shrink import shrink

# Rustpnk has no odds.
QUERIES = ("red_markets", "firefight", "endworld", "roanapur")
RUNS = 3
# In millionths. icepool cuts exploding dice off, at the least depth that keeps it this close.
TOLERANCE = 50

# Both libraries remember what they have worked out, so each run gets them newly imported.
_AFRESH = """
import gc, sys
for name in list(sys.modules):
    if name.split(".")[0] in ("rulespy", "icepool", "queries"):
        del sys.modules[name]
import json, queries
gc.collect()
answer = ""
"""


def against_icepool(rig: Rig) -> Row:
    """The time of the query alone: imports are left out on both sides."""
    queries = Path(__file__).with_name("queries")
    library = {
        path: text for pack in make_packs(find_games().values()).values() for path, text in pack.items()
    }
    library["queries.py"] = shrink((queries / "ours.py").read_text("utf-8")).encode()
    folder = Path(icepool.__file__).parent
    oracle = {file.relative_to(folder.parent).as_posix(): file.read_bytes() for file in folder.rglob("*.py")}
    oracle["queries.py"] = (queries / "theirs.py").read_bytes()

    ratios = []
    with rig.stranger() as first, rig.stranger() as second:
        sides = [Phone(first), Phone(second)]
        _start(sides[0], rig.url, "mpy", for_micropython(library))
        _start(sides[1], rig.pyodide_url, "py", oracle)
        for query in QUERIES:
            runs = [[_run(phone, query) for phone in sides] for _ in range(RUNS)]
            (_, answer), (_, expected) = runs[0]
            if len(answer) != len(expected) or any(abs(a - b) > TOLERANCE for a, b in zip(answer, expected)):
                raise SystemExit(f"The answers for {query} differ:\n{answer}\n{expected}")
            ours, theirs = (median(time for time, _ in side) for side in zip(*runs))
            note(f"{query}: {ours:.0f} ms, icepool {theirs:.0f} ms; {len(answer)} figures agree")
            ratios.append(ours / theirs)
    return Row(
        f"Heaviest odds query of each game, against icepool {icepool.__version__} on Pyodide",
        f"{min(ratios):.2f} to {max(ratios):.2f} times as long",
        "No slower",
        max(ratios) <= 1,
    )


def _start(phone: Phone, root: str, script_type: str, pack: Pack) -> None:
    phone.load(root + "calculators/rustpnk/armour/")
    phone.probe("startPython", script_type, base64.b64encode(gzip.decompress(archive(pack))).decode())


def _run(phone: Phone, query: str) -> tuple[float, list[int]]:
    phone.probe("run", _AFRESH)
    time, answer = phone.probe("run", f"answer = json.dumps(queries.{query}())")
    return time, json.loads(answer)
