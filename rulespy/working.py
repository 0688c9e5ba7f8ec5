"""The labelled steps that say how a result came about."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from threading import local
from typing import Literal


@dataclass(frozen=True)
class Step:
    """One line of working.

    Attributes:
        label: What the step is, in a player's words.
        value: What it comes to. May be empty text when the label says it all.
        rule: The rule that it applies, as `game#heading`. Empty for a tracker's own bookkeeping.
        role: In a sum, a `start` and the `term` steps after it add up to the next `total`.
    """

    label: str
    value: int | str
    rule: str
    role: Literal["note", "start", "term", "total"] = "note"


class _Reader(local):
    present = True


# A fight's `step` sends this thread's reader away while it runs, and then no steps are kept.
READER = _Reader()


class Working:
    """Collects steps and does the sums, so that what is shown always adds up to what is used.

    Attributes:
        wanted: Whether anyone will read the steps. If not, it only does the sums.
    """

    def __init__(self, steps: Iterable[Step] = (), sum_so_far: int = 0) -> None:
        self.wanted = READER.present
        self._steps = list(steps) if steps else []
        self._sum = sum_so_far

    def note(self, label: str, value: int | str, rule: str) -> None:
        """Record a step that is no part of a sum."""
        if self.wanted:
            self._steps.append(Step(label, value, rule))

    def start(self, label: str, value: int, rule: str) -> None:
        """Begin a sum."""
        self._sum = value
        if self.wanted:
            self._steps.append(Step(label, value, rule, "start"))

    def add(self, label: str, value: int, rule: str) -> None:
        """Add a term to the sum. A zero is left out of the working."""
        self._sum += value
        if value and self.wanted:
            self._steps.append(Step(label, value, rule, "term"))

    def total(self, label: str, rule: str) -> int:
        """Record the sum so far and return it. Later terms carry on from it."""
        if self.wanted:
            self._steps.append(Step(label, self._sum, rule, "total"))
        return self._sum

    def extend(self, steps: Iterable[Step]) -> None:
        """Take in another result's working."""
        if self.wanted:
            self._steps.extend(steps)

    @property
    def steps(self) -> tuple[Step, ...]:
        """The steps so far."""
        return tuple(self._steps) if self.wanted else ()
