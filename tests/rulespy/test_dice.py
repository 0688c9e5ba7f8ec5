"""The one source of dice."""

from collections import Counter
from itertools import pairwise

import pytest

from rulespy import Roller, Throw
from tests.support.micropython import evaluate_on_micropython

# Chi-squared at 1 in 1,000, by degrees of freedom.
UNLIKELY = {5: 20.5, 9: 27.9, 99: 148.2}


def is_even(outcomes, kinds):
    expected = len(outcomes) / kinds
    counts = Counter(outcomes)
    spread = sum((count - expected) ** 2 / expected for count in counts.values())
    return len(counts) == kinds and spread < UNLIKELY[kinds - 1]


@pytest.mark.parametrize("sides", [6, 10])
def test_each_face_is_as_likely(sides):
    assert is_even(Roller(1).roll(Throw("", 30_000, sides)), sides)


def test_a_die_says_nothing_of_the_next():
    faces = Roller(2).roll(Throw("", 20_000))
    assert is_even(list(zip(faces[::2], faces[1::2])), 100)


@pytest.mark.parametrize("roller", [Roller, lambda number: Roller(0, number)], ids=["seeds", "streams"])
def test_neighbours_give_unrelated_dice(roller):
    assert is_even(list(pairwise(roller(number).die() for number in range(10_000)))[::2], 100)


def test_a_roll_keeps_the_faces_given_and_adds_a_die_for_each_top_face():
    faces = Roller(3).roll(Throw("", 40, explodes=True), [10, 4])
    assert (faces[:2], len(faces)) == ([10, 4], 40 + faces.count(10))


def test_micropython_rolls_the_same_faces():
    source = (
        "from rulespy.dice import Roller, Throw\ndef faces(*seed): return Roller(*seed).roll(Throw('', 50))"
    )
    seeds = [[0, 0], [1, 0], [2**32 - 1, 7], [2**53 - 1, 999_999]]
    expected = [Roller(*seed).roll(Throw("", 50)) for seed in seeds]
    assert evaluate_on_micropython(source, "faces", seeds, ["core"]) == expected
