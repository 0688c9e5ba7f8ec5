"""Picking an action and its result, and showing the choices that follow."""

from collections.abc import Sequence

from calculators.common.html import Html, html
from calculators.engine.answer import Answer, result
from calculators.engine.fields import Choice, Switch
from calculators.engine.next_steps import Next
from rulespy.rustpnk.actions import ACTIONS
from rulespy.rustpnk.harm import HARM_NAMES, HARMS, SHORT_HARM
from rulespy.rustpnk.results import RESULTS, CheckResult, Outcome
from rulespy.words import label_of
from rulespy.working import Step

ACTION = Choice("action", "Action or reaction", [(action.key, action.name) for action in ACTIONS])
RESULT_OPTIONS = [(key, label_of(key)) for key in RESULTS]
SEIZED = Switch("seized", "After a Seize", hint="The first Check only").lapsing()


def taking(harm: str) -> str:
    """Harm to a player character, as the GM would say it."""
    return "Take no harm" if harm == "none" else "Take a " + HARM_NAMES[harm]


def dealing(choice: Outcome) -> str:
    """Harm to an enemy, in the fewest words. Empty if there is none."""
    harms = [choice.wound] if choice.wound != "none" else []
    return " + ".join([SHORT_HARM[harm] for harm in harms + (["condition"] if choice.condition else [])])


def outcome_answer(
    action: str, read: CheckResult, *parts: Html | None, before: Sequence[Step] = ()
) -> Answer:
    """The choices of a result, above any other parts. `before` is the working that led up to the roll."""
    choices = read.choices
    holders = [choice.momentum for choice in choices]
    taken = choices[0].harm_taken
    detail = f"Momentum to the {holders[0]}" if len(set(holders)) == 1 else "Momentum depends on the choice"
    if action in ("defend", "counter"):
        headline = taking(taken)
        detail += "" if taken == "none" else ". You may mark Armour"
    elif len(choices) == 1:
        headline = choices[0].effect
    elif action == "attack":
        headline = " or ".join([dealing(choice) for choice in choices])
    else:
        headline = "Choose one of two"
    cards = html(
        '<p class="rs-caption">{}</p><div class="rustpnk-choices">{}</div>',
        "Choose one" if len(choices) > 1 else "Outcome",
        [_card(choice) for choice in choices],
    )
    return Answer(
        headline,
        result("choices", [choice.effect for choice in choices], cards),
        *parts,
        detail=detail,
        tone="bad" if "players" not in holders else "warn" if "enemies" in holders else "good",
        says={"momentum": holders, "harm_taken": taken},
        working=tuple(before) + read.working,
        leads_to=[
            Next("Armour against the " + HARM_NAMES[harm], "rustpnk/armour", harm=harm, spend=0)
            for harm in HARMS[:-1]
            if harm in [choice.harm_taken for choice in choices]
        ],
    )


def _card(choice: Outcome) -> Html:
    hurt = html("<span>{}</span> ", taking(choice.harm_taken))
    return html(
        '<div class="rustpnk-choice rustpnk-{}"><b>{}</b> {}<span>Momentum to the {}</span></div>',
        choice.momentum,
        choice.effect,
        None if choice.harm_taken == "none" else hurt,
        choice.momentum,
    )
