"""Widgets as they stand at first paint, drawn by the code that later runs in the page."""

from __future__ import annotations

import json
from urllib.parse import urlencode

from calculators.common.html import Html, flag, html
from calculators.common.page_context import PageContext
from calculators.engine.calculator import Calculator
from calculators.library.on_screen import blank_page
from calculators.library.page_state import PageState
from calculators.library.page_view import page_view as library_view
from calculators.match.examples import example_match
from calculators.match.inputs import Inputs
from calculators.match.page_view import page_view
from calculators.sheet.player.requests import sheet_tap
from calculators.tracker.board_view import board_view
from calculators.tracker.players_know import known_to_players
from calculators.tracker.tracker import Tracker, blank_view
from calculators.tracker.tracker_view import tracker_view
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


def sheet_widget(game: Game, root: str) -> Html:
    """A player's sheet with nobody on it yet."""
    context = PageContext(game.slug, root, "rss", game.rules)
    drawn = sheet_tap(
        context, {}, "", False, None, {"do": "look"}, {}, {"played": [], "saved": [], "enemies": []}, []
    )
    return html(
        '<div class="rs-widget"><rules-sheet name="{}" id="rss" role="group" aria-label="My character">{}'
        '<div class="rs-body">{}</div></rules-sheet>'
        "<rules-backup-line></rules-backup-line></div>",
        game.slug,
        NEEDS_SCRIPT,
        Html(drawn["html"]),
    )


def fight_widget(game: Game, root: str) -> Html:
    """A tracker with nobody in it yet."""
    tracker = Tracker(game.screen, game.screen.rules.new_fight(), blank_view(), [])
    return html(
        '<div class="rs-widget"><rules-fight name="{}" id="rsf" role="group" aria-label="Fight tracker">{}'
        '<div class="rs-body">{}</div>'
        '<input type="file" accept=".json,application/json" hidden>'
        "</rules-fight></div>",
        game.slug,
        NEEDS_SCRIPT,
        tracker_view(tracker, PageContext(game.slug, root, "rsf", game.rules), {}),
    )


def board_widget(game: Game, root: str) -> Html:
    """The players' view of a fight with nobody in it yet."""
    known = known_to_players(game.screen, game.screen.rules.new_fight(), [])
    return html(
        '<div class="rs-widget"><rules-board name="{}" id="rsb" role="group" aria-label="Players\' view">{}'
        '<div class="rs-body">{}</div></rules-board></div>',
        game.slug,
        NEEDS_SCRIPT,
        board_view(known, 0, PageContext(game.slug, root, "rsb", game.rules)),
    )


def match_widget(game: Game, root: str) -> Html:
    """A match showing its example, before any fight is played."""
    inputs = Inputs(game.screen, example_match(game.slug), None)
    if refusal := inputs.setup.refusal():
        raise BuildError(f"The example match of {game.name} is refused: {refusal}")
    return html(
        '<div class="rs-widget"><rules-match name="{}" id="rsm" role="group" aria-label="Who would win?">{}'
        '<div class="rs-body">{}</div></rules-match></div>',
        game.slug,
        NEEDS_SCRIPT,
        page_view(inputs, PageContext(game.slug, root, "rsm", game.rules), {}),
    )


def library_widget(game: Game, root: str) -> Html:
    """A library with nobody in it yet."""
    state = PageState(game.screen, None, blank_page())
    return html(
        '<div class="rs-widget"><rules-characters name="{}" id="rsc" role="group" aria-label="Characters"'
        '{}>{}<div class="rs-body">{}</div>'
        '<input type="file" accept=".json,application/json" hidden></rules-characters></div>',
        game.slug,
        flag("data-match", game.has_matches),
        NEEDS_SCRIPT,
        library_view(state, PageContext(game.slug, root, "rsc", game.rules)),
    )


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
