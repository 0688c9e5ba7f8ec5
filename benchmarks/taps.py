"""The time from a tap until its answer is painted, on every calculator."""

from __future__ import annotations

from statistics import median

from benchmarks.rig import Phone, Rig, Row, calculator_pages, note, pages_with

TAPS = 5
FINALISTS = 4


def slowest(rig: Rig) -> Row:
    """Tries every calculator, then times the slowest few again, so that one hiccup cannot decide the row."""
    with_widget = pages_with(rig.site, "<rules-")
    both = set(pages_with(rig.site, "")) & set(pages_with(rig.released_site, ""))
    plain = sorted(both - set(with_widget))[::3]
    with Phone(rig.regular) as ours, Phone(rig.regular) as released:
        sides = [(ours, rig.url), (released, rig.released_url)]
        for phone, root in sides:
            phone.load(root)
        first = sorted(
            (_slowest_kind(*sides[0], page, 1, rest=0), page)
            for page in calculator_pages(rig.site)
            if page in both
        )
        note(f"slowest tap of the median calculator: {first[len(first) // 2][0][0]:.0f} ms")
        navigations = [[phone.probe("navigate", root + page) for phone, root in sides] for page in plain]
        second = sorted(
            ([_slowest_kind(*side, page, TAPS) for side in sides], page) for _, page in first[-FINALISTS:]
        )
    for ((time, kind), (before, _)), page in reversed(second):
        note(f"{page} {kind}: {time:.0f} ms, released {before:.0f} ms")
    tap, old_tap = (max(times)[0] for times in zip(*(times for times, _ in second)))
    navigation, old_navigation = map(median, zip(*navigations))
    return Row(
        "Slowest tap to painted answer, against a navigation",
        f"{tap / navigation:.2f} times as long: {tap:.0f} ms against {navigation:.0f} ms "
        f"(released: {old_tap:.0f} ms against {old_navigation:.0f} ms)",
        "No slower",
        tap <= navigation,
    )


def _slowest_kind(phone: Phone, root: str, page: str, count: int, rest: int = 130) -> tuple[float, str]:
    """The median time of a calculator's slowest kind of tap, with `rest` milliseconds between taps."""
    phone.probe("navigate", root + page, 0)
    times = phone.probe("timeTaps", count, rest)
    return max(((median(runs), kind) for kind, runs in times.items() if runs), default=(0, ""))
