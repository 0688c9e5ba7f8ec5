"""Each game's "A first fight", played by its engine, so that the story and the rules cannot drift apart."""

import re
from functools import reduce

import pytest
import yaml

from sitegen import outline
from tests.support.asking import GAMES, TRACKERS
from tests.support.fighting import Table


def scenes(markdown):
    """Each `play` block's actions, with the prose since the block before."""
    lines, start = markdown.split("\n"), 0
    for block in outline.directives(markdown):
        yield " ".join(lines[start : block.lines[0]]), yaml.safe_load(block.body)
        start = block.lines[1]


def with_ids(table, value):
    """The value with each fighter's name turned into their id."""
    if isinstance(value, dict):
        return {with_ids(table, key): with_ids(table, each) for key, each in value.items()}
    if isinstance(value, list):
        return [with_ids(table, each) for each in value]
    return table[value]["id"] if value in table.names else value


def found(table, key):
    """A step by the start of its label, `up`, `order`, the last blow's `hit` or `harm`, or a path."""
    steps = [step.value for step in table.outcome.working if step.label.startswith(key)]
    if steps:
        return table.steps.get(key, steps[-1])
    if key in ("hit", "harm"):
        return getattr(table.outcome.result.blows[-1], key)
    roots = {
        **table.fight,
        **{name: table[name] for name in table.names},
        "up": table.up,
        "order": table.names,
    }
    return reduce(lambda held, part: held[int(part) if part.isdigit() else part], key.split("."), roots)


def numbers_in(value):
    """The whole numbers in a text or among some values, without their signs."""
    return [int(digits) for digits in re.findall(r"(?<!\w)\d+", str(value))]


@pytest.mark.parametrize("game", TRACKERS)
def test_a_first_fight(game):
    table, checked = Table(game), 0
    for prose, actions in scenes(GAMES[game].markdown[f"{game}/first-fight.md"]):
        told = numbers_in(prose)
        for action in actions:
            expect = action.pop("expect", {})
            table.do(action.pop("do"), **with_ids(table, action))
            assert {key: found(table, key) for key in expect} == expect, prose
            dice = [each.faces for each in table.outcome.result.thrown]
            assert set(numbers_in([dice, list(expect.values())])) <= {0, *told}, prose
            checked += len(expect)
    assert checked
