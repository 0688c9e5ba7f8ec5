"""A small cache for pure functions that a fight calls again and again with the same values."""

from __future__ import annotations

from collections.abc import Callable
from typing import ParamSpec, TypeVar

from rulespy.working import READER

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

MOST_CACHED = 200


def memoize(function: Callable[Arguments, Answer]) -> Callable[Arguments, Answer]:
    """The function, keeping its latest answers. Callers share them, so they must never be changed.

    The arguments must be checked already, as `True` and `1.0` would get the answer for 1. Keep them to
    numbers, flags, text and tuples of those: MicroPython is slow to compare objects.
    """
    explained: dict[object, Answer] = {}
    bare: dict[object, Answer] = {}

    def recall(*args: Arguments.args, **named: Arguments.kwargs) -> Answer:
        known = explained if READER.present else bare
        key = (tuple(named.values()), args, tuple(named)) if named else args
        answer = known.get(key)
        if answer is None:
            if len(known) >= MOST_CACHED:
                known.clear()
            answer = known[key] = function(*args, **named)
        return answer

    return recall
