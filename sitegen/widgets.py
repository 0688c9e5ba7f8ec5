"""Calculators as they stand at first paint, drawn by the code that later runs in the page."""

from __future__ import annotations

import json
from urllib.parse import urlencode

from calculators.common.html import Html, flag, html
from calculators.common.page_context import PageContext
from calculators.engine.calculator import Calculator
from sitegen import BuildError
from sitegen.games import Game
from sitegen.outline import Example

NEEDS_SCRIPT = Html(
    '<noscript><p class="rs-status">To take your own numbers, this needs JavaScript and a web address '
    "(http or https).</p></noscript>"
)


def calculator_widget(game: Game, calculator: Calculator, root: str, prefix: str, *, own: bool) -> Html:
    """A calculator as a first visit finds it. On its own page the page's title names it."""
    form = calculator.form(calculator.opening)
    form.read()
    body = calculator.view(form, PageContext(calculator.name, root, prefix, game.rules))
    if form.refused or any(cell.error for cell in form.all_cells()):
        raise BuildError(f"{calculator.name} refuses its own example: {calculator.solve(form).detail}")
    roles = game.roles.get(calculator.name.split("/")[1])
    title = html(
        '<a class="rs-title" href="{}calculators/{}/">Open on its own page</a>', root, calculator.name
    )
    return html(
        '<div class="rs-widget"><rules-calculator name="{}" id="{}" role="group" aria-label="{} calculator"'
        '{}{}>{}{}<div class="rs-body">{}</div></rules-calculator></div>',
        calculator.name,
        prefix,
        calculator.title,
        flag("own", own),
        html(' data-roles="{}"', json.dumps([role[:2] for role in roles])) if roles else None,
        None if own else title,
        NEEDS_SCRIPT,
        body,
    )


def folded(widget: Html, title: str, prefix: str) -> Html:
    """A calculator as one line, which opens in place."""
    line = html("<summary>{} <small>Calculator</small></summary>", title)
    return html('<details class="rs-folded" id="{}-fold">{}{}</details>', prefix, line, widget)


def example_ending(calculator: Calculator, example: Example, root: str) -> Html:
    """A worked example's answer, and the link that loads it into its calculator."""
    form = calculator.form(example.given, strict=True)
    form.read()
    answer = calculator.solve(form)
    if form.refused:
        raise BuildError(f"{calculator.name} refuses the example {example.title!r}: {answer.detail}")
    return html(
        '<div class="rs-example-end"><strong>{}</strong><a class="rs-button" data-try="{}"'
        ' href="{}calculators/{}/?{}">Try this<span class="rs-unseen">: {}</span></a></div>',
        answer.headline,
        calculator.name,
        root,
        calculator.name,
        urlencode([(name, text) for name, text in example.given]),
        example.title,
    )
