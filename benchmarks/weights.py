"""The two weight budgets. A test holds the site to them as well."""

from __future__ import annotations

import gzip
import re
from functools import cache
from pathlib import Path

from benchmarks.rig import Phone, Rig, Row, calculator_pages, note, pages_with

PAGE_BUDGET = 420_000
OFFLINE_BUDGET = 2_400_000


@cache
def gzipped(file: Path) -> int:
    """Its size at the level of compression that hosts use."""
    return len(gzip.compress(file.read_bytes(), 6))


def offline_bytes(site: Path) -> int:
    """Every file of the site, each gzipped on its own."""
    return sum(gzipped(file) for file in site.rglob("*") if file.is_file())


def heaviest(site: Path, pages: list[str]) -> str:
    """The page that weighs most with the files that it links and preloads."""

    def weight(page: str) -> int:
        file = site / page / "index.html"
        linked = re.findall(r'<(?:link|script)[^>]* (?:href|src)="([^"]+)"', file.read_text("utf-8"))
        return gzipped(file) + sum(gzipped((file.parent / each).resolve()) for each in linked)

    return max(pages, key=weight)


def heaviest_with_calculator(site: Path) -> str:
    """Rules pages count too, as they hold calculators."""
    return heaviest(site, pages_with(site, "<rules-calculator"))


def transfer(rig: Rig) -> Row:
    """What the host sends on a first visit, until the calculators are live."""
    sizes = []
    for page in (heaviest(rig.site, calculator_pages(rig.site)), heaviest_with_calculator(rig.site)):
        with rig.stranger() as profile:
            rig.host.sent.clear()
            Phone(profile).load(rig.url + page)
            sizes.append(sum(size for _, size in rig.host.sent))
            note(f"{page}: {sizes[-1]:,} bytes in {len(rig.host.sent)} files")
    return Row(
        "Cold transfer of the heaviest page with a calculator, gzipped",
        f"{max(sizes) / 1000:.0f} KB",
        f"{PAGE_BUDGET // 1000} KB at most",
        max(sizes) <= PAGE_BUDGET,
    )


def offline(rig: Rig) -> Row:
    """What the service worker downloads, and the worker itself."""
    size, pages = offline_bytes(rig.site), list(rig.site.rglob("*.html"))
    note(f"{size:,} bytes, of which {len(pages)} pages are {sum(map(gzipped, pages)):,}")
    target = f"{OFFLINE_BUDGET / 1e6} MB at most"
    return Row("Whole offline copy, gzipped", f"{size / 1e6:.2f} MB", target, size <= OFFLINE_BUDGET)
