"""The examples on the rules pages, so that the text and the code cannot drift apart."""

import pytest

from tests.support.asking import CALCULATORS, GAMES, follow

EXAMPLES = [example for game in GAMES.values() for example in game.examples]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: f"{example.calculator}: {example.title}")
def test_worked_example(example):
    shown = follow(example.calculator, example.given)
    assert shown.errors == {}
    assert example.expect
    assert {key: shown.results.get(key) for key in example.expect} == example.expect
    known = {field.name for field in CALCULATORS[example.calculator].all_fields()}
    assert {name for name, _ in example.given} <= known


@pytest.mark.parametrize(
    "name", [name for name in CALCULATORS if CALCULATORS[name].jobs and not name.endswith("/rulings")]
)
def test_each_calculator_has_a_worked_example(name):
    assert name in [example.calculator for example in EXAMPLES]
