"""A Taker's attack."""

from calculators.common.html import html
from calculators.engine.answer import Answer, figure
from calculators.engine.calculator import Calculator
from calculators.engine.fields import Group, Switch, Values, modifier
from calculators.red_markets.parts.blows import KIND, WEAPON_BONUS, hit_results, hit_words, wound_steps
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
from calculators.red_markets.rulings import CRITICAL_DOUBLES
from rulespy.red_markets.attacks import resolve_attack
from rulespy.words import counted


def answer(values: Values) -> Answer:
    blow = resolve_attack(
        values["modifier"],
        values["black"],
        values["red"],
        extra_charges=values["extra_charges"],
        charges=values["charges"],
        advantage=values["advantage"],
        will=values["will"],
        kind=values["kind"],
        weapon_bonus=values["weapon_bonus"],
        charges_add_damage=values["charges_add_damage"],
        critical_doubles=values["critical_doubles"],
    )
    check = blow.check
    assert check is not None
    headline = f"{blow.hit_chance} to hit"
    if check.outcome:
        headline = hit_words(blow.hit) if blow.hit else "Miss"
    says = hit_results(blow.hit)
    says["outcome"] = check.outcome
    return Answer(
        headline,
        figure("chance", "To hit", blow.hit_chance),
        figure("average_damage", "Average damage", blow.average_damage),
        html("{}", spend_figures(check, "charge")),
        charge_table(check, values["extra_charges"], "charge"),
        detail=verdict_of(check) or "Costs " + counted(check.charges_spent, "charge"),
        tone=tone_of(check),
        says=says,
        working=blow.working,
        leads_to=wound_steps(blow.hit),
    )


CALCULATOR = Calculator(
    "red-markets/attack",
    title="Attack",
    summary="Hit, damage and location from one roll, with the odds for each extra charge.",
    jobs=["attack", "damage", "odds"],
    rule="red-markets#attack",
    fields=[
        modifier("modifier", "Skill", "With any modifier"),
        extra_charges("charge"),
        Group(
            "Weapon, Advantage and Will",
            [
                KIND,
                WEAPON_BONUS,
                charges_held("charge"),
                ADVANTAGE,
                Switch("charges_add_damage", "Charges add damage", hint="An upgrade"),
                WILL,
            ],
            folded=True,
        ),
        black_die(),
        red_die(),
    ],
    rulings=[CRITICAL_DOUBLES],
    example="modifier=2 & black=6 & red=7",
    answer=answer,
)
