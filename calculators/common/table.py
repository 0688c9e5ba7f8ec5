"""A table for the rules pages, printed from the data that the resolvers use."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Table:
    """Column titles and rows. Cells are Markdown, and `[text](rule:game#heading)` links to a rule."""

    head: Sequence[str]
    rows: Sequence[Sequence[object]]
