"""The time from a tap until its answer is painted, on every calculator."""

from __future__ import annotations

from statistics import median

from benchmarks.rig import Phone, Rig, Row, calculator_pages, note, pages_with

FIRST_TAPS = 1
SECOND_TAPS = 7
FINALISTS = 8


def slowest(rig: Rig) -> Row:
    """Tries every calculator, then times the slowest few again, so that one hiccup cannot decide the row."""
    with_widget = pages_with(rig.site, "<rules-")
    plain = [page for page in pages_with(rig.site, "") if page not in with_widget]
    with rig.regular() as profile:
        phone = Phone(profile)
        phone.load(rig.url)
        opening: list[float] = []

        def slowest_kind(page: str, count: int) -> tuple[float, str, str]:
            opening.append(phone.probe("navigate", rig.url + page))
            times = phone.probe("timeTaps", count)
            return max(((median(runs), page, kind) for kind, runs in times.items()), default=(0, page, ""))

        first = sorted(slowest_kind(page, FIRST_TAPS) for page in calculator_pages(rig.site))
        navigations = [phone.probe("navigate", rig.url + page) for page in plain]
        second = sorted(slowest_kind(page, SECOND_TAPS) for _, page, _ in first[-FINALISTS:])
    for time, page, kind in reversed(second):
        note(f"{page} {kind}: {time:.0f} ms")
    note(f"slowest tap of the median calculator: {first[len(first) // 2][0]:.0f} ms")
    tap, navigation = second[-1][0], median(navigations)
    note(f"navigation to {len(plain)} pages with no widget: median {navigation:.0f} ms")
    note(f"navigation to a calculator, until it is live: median {median(opening):.0f} ms")
    return Row(
        "Slowest tap to painted answer, against an instant navigation",
        f"{tap / navigation:.2f} times as long: {tap:.0f} ms against {navigation:.0f} ms",
        "No slower",
        tap <= navigation,
    )
