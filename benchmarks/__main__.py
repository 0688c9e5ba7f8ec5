"""The command: measures the rows asked for, and prints them as a Markdown table."""

from __future__ import annotations

import argparse
import os
import platform
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks import (
    actions,
    fights,
    library,
    matches,
    memory,
    odds,
    reading,
    rounds,
    sheet,
    starts,
    tactics,
    taps,
    weights,
)
from benchmarks.rig import Rig, Row, note

ROWS: dict[str, Callable[[Rig], Row]] = {
    "cold": starts.cold,
    "warm": starts.warm,
    "blocked": starts.blocked,
    "transfer": weights.transfer,
    "offline": weights.offline,
    "odds": odds.against_icepool,
    "tap": taps.slowest,
    "memory": memory.after_long_use,
    "evening": sheet.taps_an_evening,
    "sheet-tap": sheet.slowest_tap,
    "returning": sheet.returning,
    "sheet-transfer": sheet.transfer,
    "round": rounds.taps_a_round,
    "real-dice": rounds.taps_with_real_dice,
    "ten": rounds.tap_with_ten,
    "crowd": rounds.tap_in_a_crowd,
    "fight": fights.long_against_short,
    "setup": library.taps_to_set_up,
    "library": library.large_against_small,
    "paste": reading.against_navigation,
    "paste-growth": reading.ten_times_the_input,
    "fights": actions.fights_a_second,
    "actions": actions.cost_of_an_action,
    "workers": matches.two_against_one,
    "sharp": matches.until_sharp,
    "tactics": tactics.against_plain,
    "match-memory": matches.memory,
}
# These drive one build alone, so the release is measured by its own benchmark, straight afterwards.
_UNPAIRED = [
    "transfer",
    "offline",
    "odds",
    "memory",
    "round",
    "ten",
    "crowd",
    "fight",
    "setup",
    "library",
    "workers",
    "match-memory",
]


def _in_the_release(folder: Path, name: str) -> str:
    command = [sys.executable, "-m", "benchmarks", name, "--released-site", "site"]
    printed = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, text=True, check=True).stdout
    (row,) = [line for line in printed.splitlines() if line.startswith(f"| `{name}`")]
    note(f"the release: {(result := row.split(' | ')[2])}")
    return result


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)} (default: all)")
    parser.add_argument("--site", type=Path, default=Path("site"))
    parser.add_argument("--pyodide-site", type=Path, default=Path("site-pyodide"))
    parser.add_argument("--released", type=Path, required=True, help="the last release, with its sites built")
    asked = parser.parse_args()
    if unknown := [name for name in asked.rows if name not in ROWS]:
        parser.error(f"there is no row {unknown[0]!r}: choose from {', '.join(ROWS)}")
    names = asked.rows or list(ROWS)
    sites = (asked.site, asked.pyodide_site, asked.released / "site")
    for site in sites:
        if not (site / "sw.js").exists():
            parser.error(f"{site} holds no built site: `make bench` builds all three")

    began, rows, before = time.monotonic(), [], []
    with sync_playwright() as playwright, Rig(playwright, *sites) as rig:
        print(f"Chromium {rig.browser.version} on {os.cpu_count()} cores, {platform.platform(terse=True)}")
        for name in names:
            print(f"\n{name}:", flush=True)
            start = time.monotonic()
            rows.append(ROWS[name](rig))
            before.append(_in_the_release(asked.released, name) if name in _UNPAIRED else "")
            note(f"{rows[-1].result} ({time.monotonic() - start:.0f} s)")
    print("\n| Row | Measure | Result | The release | Target |\n|---|---|---|---|---|")
    for name, row, released in zip(names, rows, before):
        verdict = "met" if row.met else "**missed**"
        print(f"| `{name}` | {row.measure} | {row.result} | {released} | {row.target}: {verdict} |")
    print(f"\nThat took {time.monotonic() - began:.0f} s.")


main()
