"""Splits a sweep between `make test` and `make test-slow`."""

import pytest


def quick_for_one(cases):
    """Parameters of which the first runs with the quick tests, and the others with the slow ones."""
    first, *others = cases
    return [first, *(pytest.param(each, marks=pytest.mark.slow) for each in others)]
