"""Any skill check."""

from calculators.common.html import html
from calculators.engine.answer import Answer, figure
from calculators.engine.calculator import Calculator
from calculators.engine.fields import Group, Switch, Values, modifier
from calculators.red_markets.parts.rolling import (
    ADVANTAGE,
    WILL,
    black_die,
    charge_table,
    charges_held,
    extra_charges,
    red_die,
    spend_figures,
    tone_of,
    verdict_of,
)
from rulespy.red_markets.skill_checks import resolve_check
from rulespy.words import label_of


def answer(values: Values) -> Answer:
    check = resolve_check(
        values["modifier"],
        values["black"],
        values["red"],
        buy_roll=values["buy_roll"],
        extra_charges=values["extra_charges"],
        charges=values["charges"],
        advantage=values["advantage"],
        will=values["will"],
    )
    return Answer(
        label_of(check.outcome) if check.outcome else f"{check.chance} to succeed",
        figure("chance", "To succeed", check.chance),
        html("{}", spend_figures(check, "charge")),
        charge_table(check, values["extra_charges"], "charge"),
        detail=verdict_of(check) if check.will_spent else "",
        tone=tone_of(check),
        says={"outcome": check.outcome},
        working=check.working,
    )


CALCULATOR = Calculator(
    "red-markets/check",
    title="Skill check",
    summary="Black against Red, with criticals and what each extra charge buys.",
    jobs=["odds"],
    rule="red-markets#skill-check",
    fields=[
        modifier("modifier", "Skill", "With any modifier"),
        extra_charges("charge"),
        Group(
            "Cost, Advantage and Will",
            [Switch("buy_roll", "Roll costs a charge"), charges_held("charge"), ADVANTAGE, WILL],
            folded=True,
        ),
        black_die(),
        red_die(),
    ],
    example="modifier=2 & black=5 & red=6",
    answer=answer,
)
