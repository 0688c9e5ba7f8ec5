"""The turn as a flowchart of links, in HTML so that it wraps on a phone. Build time only."""

from calculators.common.html import Html, html
from rulespy.firefight.actions import ACTIONS
from rulespy.firefight.bonus import ACTION_PENALTY, FAST_DRAW

GROUPS = {
    "shooting": "Shoot",
    "melee": "Melee",
    "grapple": "In a grapple",
    "defence": "Defend",
    "other": "Anything else",
}


def _box(rule: str, title: str, detail: str, look: str = "") -> Html:
    link = html('<a href="rule:{}"><b>{}</b> <span>{}</span></a>', rule, title, detail)
    return html('<li class="firefight-step {}">{}</li>', look, link)


def _choices() -> Html:
    groups = [
        html(
            "<div><span>{}</span>{}</div>",
            title,
            [html('<a href="rule:{}">{}</a>', a.rule, a.name) for a in ACTIONS if a.group == group],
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
    each_fighter = [
        _box("firefight#initiative", "Next fighter", "The highest who has not yet acted"),
        _box(
            "firefight#several-actions",
            "Declare how many actions",
            f"Each extra one puts −{ACTION_PENALTY} on them all",
        ),
        _loop([_choices()], "An action left?"),
    ]
    steps = [
        _box(
            "firefight#fast-draw",
            "Fast draw?",
            f"+{FAST_DRAW} initiative, and −{FAST_DRAW} on every action",
            "firefight-question",
        ),
        _box("firefight#initiative", "Roll initiative", "d10 + REF + Awareness/Notice"),
        _loop(each_fighter, "Anyone still to act?"),
        _box("firefight#zone-hits", "Settle fire zones", "Avoid, or take 1d6 rounds. The turn ends."),
    ]
    return html('<ol class="firefight-flow" aria-label="One turn">{}</ol>', steps)
