"""The turn as a flowchart of links, in HTML so that it wraps on a phone. Build time only."""

from __future__ import annotations

from calculators.engine.html import Html, html
from rulespy.firefight.actions import ACTIONS
from sitegen.games import find_games

GROUPS = {
    "shooting": "Shoot",
    "melee": "Melee",
    "grapple": "In a grapple",
    "defence": "Defend",
    "other": "Anything else",
}


def _box(rules: dict[str, str], rule: str, title: str, detail: str, look: str = "") -> Html:
    link = html('<a href="ROOT/{}"><b>{}</b> <span>{}</span></a>', rules[rule], title, detail)
    return html('<li class="firefight-step {}">{}</li>', look, link)


def _choices(rules: dict[str, str]) -> Html:
    groups = [
        html(
            "<div><span>{}</span>{}</div>",
            title,
            [html('<a href="ROOT/{}">{}</a>', rules[a.rule], a.name) for a in ACTIONS if a.group == group],
        )
        for group, title in GROUPS.items()
    ]
    return html('<li class="firefight-step firefight-choices"><b>Take an action</b>{}</li>', groups)


def _loop(steps: list[Html], question: str) -> Html:
    return html(
        '<li class="firefight-loop"><ol>{}<li class="firefight-step firefight-question"><p><b>{}</b> '
        "<span>Yes: go round again. No: go on.</span></p></li></ol></li>",
        steps,
        question,
    )


def flowchart() -> Html:
    """One turn, from fast draws to fire zones."""
    rules = find_games()["firefight"].rules
    each_fighter = [
        _box(rules, "firefight#initiative", "Next fighter", "The highest who has not yet acted"),
        _box(
            rules,
            "firefight#several-actions",
            "Declare how many actions",
            "Each extra one puts −3 on them all",
        ),
        _loop([_choices(rules)], "An action left?"),
    ]
    steps = [
        _box(
            rules,
            "firefight#fast-draw",
            "Fast draw?",
            "Yes: +3 initiative, −3 on actions. No: no change.",
            "firefight-question",
        ),
        _box(rules, "firefight#initiative", "Roll initiative", "d10 + REF + Awareness/Notice"),
        _loop(each_fighter, "Anyone still to act?"),
        _box(rules, "firefight#zone-hits", "Settle fire zones", "Avoid, or take 1d6 rounds. The turn ends."),
    ]
    return html('<ol class="firefight-flow" aria-label="One turn">{}</ol>', steps)
