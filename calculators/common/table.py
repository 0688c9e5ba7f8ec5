"""A table for the rules pages, printed from the data that the resolvers use."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence


@dataclass(frozen=True)
class Table:
    """Column titles and rows. Cells are Markdown, and `[text](rule:game#heading)` links to a rule."""

    head: Sequence[str]
    rows: Sequence[Sequence[object]]
