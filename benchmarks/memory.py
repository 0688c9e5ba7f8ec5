"""Memory over a long evening in one tab."""

from __future__ import annotations

import json
from collections import Counter
from typing import NamedTuple

from benchmarks.rig import Phone, Rig, Row, calculator_pages, note

PAGES = 20
ROUNDS = 5
TAPS_A_PAGE = 20
# The JavaScript heap also holds compiled code, which grows a little as functions get hot.
FLAT = 1.1


class Usage(NamedTuple):
    wasm: int
    heap: int
    nodes: int
    listeners: int


def after_long_use(rig: Rig) -> Row:
    """Goes round the same calculators of all five games. A first round, not counted, loads their code."""
    everything = [page for page in calculator_pages(rig.site) if not page.endswith("/rulings/")]
    pages = [everything[index * len(everything) // PAGES] for index in range(PAGES)]
    samples, kinds = [], []
    with Phone(rig.regular) as phone:
        phone.load(rig.url + pages[-1])
        for done in range(ROUNDS + 1):
            for page in pages:
                phone.probe("navigate", rig.url + page, 0)
                phone.probe("tap", TAPS_A_PAGE)
            samples.append(now := _usage(phone))
            if done in (0, ROUNDS):
                note(
                    f"after {done * PAGES} navigations: wasm {now.wasm / 1e6:.1f} MB, JavaScript heap "
                    f"{now.heap / 1e6:.2f} MB, {now.nodes} nodes, {now.listeners} listeners"
                )
                kinds.append(_heap_by_kind(phone))
    grown = (kinds[-1] - kinds[0]).most_common(4)
    note("growth by kind: " + ", ".join(f"{kind} {size / 1000:.0f} KB" for kind, size in grown))
    first, last = samples[0], samples[-1]
    return Row(
        f"Memory after {ROUNDS * PAGES * TAPS_A_PAGE:,} taps and {ROUNDS * PAGES} navigations",
        f"wasm {first.wasm / 1e6:.0f} to {last.wasm / 1e6:.0f} MB, "
        f"JavaScript heap {first.heap / 1e6:.1f} to {last.heap / 1e6:.1f} MB",
        f"Flat within {FLAT - 1:.0%}",
        all(after <= before * FLAT for before, after in zip(first, last)),
    )


def _usage(phone: Phone) -> Usage:
    # The first collection frees scripts' objects, and the second the page's nodes that they held.
    for _ in range(2):
        phone.devtools.send("HeapProfiler.collectGarbage")
    heap = phone.devtools.send("Runtime.getHeapUsage")["usedSize"]
    counts = phone.devtools.send("Memory.getDOMCounters")
    wasm = phone.page.workers[0].evaluate("Module.HEAPU8.length")
    return Usage(wasm, heap, counts["nodes"], counts["jsEventListeners"])


def _heap_by_kind(phone: Phone) -> Counter[str]:
    """The bytes of each of V8's kinds of thing, which tells a leak of objects from compiled code."""
    chunks: list[str] = []
    phone.devtools.on("HeapProfiler.addHeapSnapshotChunk", keep := lambda sent: chunks.append(sent["chunk"]))
    phone.devtools.send("HeapProfiler.takeHeapSnapshot")
    phone.devtools.remove_listener("HeapProfiler.addHeapSnapshotChunk", keep)
    snapshot = json.loads("".join(chunks))
    fields, names = (snapshot["snapshot"]["meta"][key] for key in ("node_fields", "node_types"))
    kinds, sizes = (snapshot["nodes"][fields.index(key) :: len(fields)] for key in ("type", "self_size"))
    found: Counter[str] = Counter()
    for kind, size in zip(kinds, sizes):
        found[names[0][kind]] += size
    return found
