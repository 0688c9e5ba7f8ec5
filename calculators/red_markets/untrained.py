"""A check with no rank in the skill."""

from calculators.engine.answer import Answer, figure
from calculators.engine.calculator import Calculator
from calculators.engine.fields import Die, Values, trait
from rulespy.red_markets.skill_checks import resolve_untrained


def answer(values: Values) -> Answer:
    check = resolve_untrained(values["potential"], values["die"])
    chance = figure("chance", "To succeed", check.chance)
    if check.succeeded is None:
        return Answer(f"{check.chance} to succeed", chance, working=check.working)
    return Answer(
        "Success" if check.succeeded else "Failure",
        chance,
        tone="good" if check.succeeded else "bad",
        says={"succeeded": check.succeeded},
        working=check.working,
    )


CALCULATOR = Calculator(
    "red-markets/untrained",
    title="Untrained check",
    summary="One die against a Potential, for a skill with no rank.",
    jobs=["odds"],
    rule="red-markets#untrained",
    fields=[trait("potential", "Potential"), Die("die", "Die")],
    example="potential=3",
    answer=answer,
)
