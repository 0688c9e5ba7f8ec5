"""The time from asking for a calculator's page until the calculator is live."""

from __future__ import annotations

from statistics import median

from benchmarks.rig import Phone, Rig, Row, calculator_pages, note
from benchmarks.weights import heaviest

COLD_RUNS = 2
WARM_RUNS = 5
COLD_TARGET = 12
WARM_TARGET = 1.5


def cold(rig: Rig) -> Row:
    """A first visit to the heaviest calculator, on each build in turn."""
    page = heaviest(rig.site, calculator_pages(rig.site))
    times: dict[str, list[float]] = {rig.url: [], rig.pyodide_url: []}
    for root in list(times) * COLD_RUNS:
        with rig.stranger() as profile:
            times[root].append(Phone(profile).load(root + page) / 1000)
    for name, runs in zip(("MicroPython", rig.pyodide_build), times.values()):
        note(f"{page} on {name}: {', '.join(f'{each:.2f}' for each in runs)} s")
    ours, theirs = map(median, times.values())
    return Row(
        f"Cold start to a live calculator, against {rig.pyodide_build}",
        f"{theirs / ours:.1f} times faster: {ours:.1f} s against {theirs:.1f} s",
        f"{COLD_TARGET} times",
        theirs / ours >= COLD_TARGET,
    )


def warm(rig: Rig) -> Row:
    """Each game's heaviest calculator and the home page, from the offline copy, each time in a new tab."""
    own = calculator_pages(rig.site)
    games = sorted({page.split("/")[1] for page in own})
    pages = [heaviest(rig.site, [page for page in own if page.split("/")[1] == game]) for game in games]
    times: dict[str, list[float]] = {page: [] for page in ["", *pages]}
    with rig.regular() as profile:
        for page in list(times) * WARM_RUNS:
            phone = Phone(profile)
            times[page].append(phone.load(rig.url + page))
            phone.page.close()
    for page, runs in times.items():
        note(f"{page or 'home page'}: {median(runs):.0f} ms ({min(runs):.0f} to {max(runs):.0f})")
    plain, *calculators = map(median, times.values())
    slowest = max(calculators)
    return Row(
        "Warm start to a live calculator, against a page with no widget",
        f"{slowest / plain:.1f} times as long: {slowest:.0f} ms against {plain:.0f} ms",
        f"{WARM_TARGET} times",
        slowest / plain <= WARM_TARGET,
    )
