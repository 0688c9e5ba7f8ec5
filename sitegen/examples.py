"""Holds each worked example to its calculator, so that the text cannot outlive a change to a rule."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from html import unescape

from calculators.common.page_context import PageContext
from sitegen import outline
from sitegen.games import Game

_RESULT = re.compile(r'data-result="([^"]*)" data-value="([^"]*)"')


def contradicted_examples(game: Game) -> Iterator[str]:
    """A line for each of the game's examples whose calculator does not give what it expects."""
    for path, text in game.markdown.items():
        for directive in outline.directives(text):
            if directive.name == "example" and directive.argument in game.calculators:
                example = outline.example(directive)
                if wrong := differences(example.expect, _results(game, example)):
                    yield f'docs/{path}: the example "{example.title}" {wrong}'


def differences(expected: dict[str, object], found: dict[str, object]) -> str:
    """What the text expects and the rules do not give, in words. Empty if they agree."""
    wrong = [
        f"{key} {json.dumps(value)}, but the rules give {json.dumps(found.get(key))}"
        for key, value in expected.items()
        if found.get(key) != value
    ]
    return "expects " + "; and ".join(wrong) if wrong else ""


def _results(game: Game, example: outline.Example) -> dict[str, object]:
    calculator = game.calculators[example.calculator]
    form = calculator.form(example.given, strict=True)
    form.read()
    shown = calculator.view(form, PageContext(calculator.name, "", "rs", game.rules))
    return {key: json.loads(unescape(value)) for key, value in _RESULT.findall(shown.text)}
