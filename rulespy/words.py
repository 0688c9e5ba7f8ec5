"""Small pieces of wording that the working and the pages share."""

from __future__ import annotations

from collections.abc import Iterable

from rulespy.cache import memoize


def number(value: int) -> str:
    """A number with a real minus sign."""
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    """A modifier: +2, −3, +0."""
    return number(value) if value < 0 else f"+{value}"


def counted(count: int, one: str, many: str = "") -> str:
    """A count with its noun: 1 hit, 2 hits, 3 dice."""
    return f"{number(count)} {one if count == 1 else many or one + 's'}"


def listed(items: Iterable[object]) -> str:
    """Items with commas between them."""
    return ", ".join([str(item) for item in items])


@memoize
def label_of(slug: str) -> str:
    """A code name as a label: `left-arm` becomes "Left arm"."""
    return slug[:1].upper() + slug[1:].replace("-", " ").replace("_", " ")
