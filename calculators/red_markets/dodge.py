"""A twitch spent to dodge or block."""

from calculators.common.html import html
from calculators.engine.answer import Answer, figure
from calculators.engine.calculator import Calculator
from calculators.engine.fields import Group, Values, modifier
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
from rulespy.red_markets.attacks import resolve_dodge
from rulespy.words import counted


def answer(values: Values) -> Answer:
    blow = resolve_dodge(
        values["modifier"],
        values["black"],
        values["red"],
        extra_charges=values["extra_charges"],
        charges=values["charges"],
        advantage=values["advantage"],
        will=values["will"],
        kind=values["kind"],
        weapon_bonus=values["weapon_bonus"],
        critical_doubles=values["critical_doubles"],
    )
    check = blow.check
    assert check is not None
    headline = f"{check.chance} to dodge"
    if check.outcome:
        headline = "Take " + hit_words(blow.hit) if blow.hit else "Unhurt"
    says = hit_results(blow.hit)
    says["outcome"] = check.outcome
    return Answer(
        headline,
        figure("chance", "To dodge", check.chance),
        figure("average_damage", "Average damage", blow.average_damage),
        html("{}", spend_figures(check, "ration")),
        charge_table(check, values["extra_charges"], "ration"),
        detail=verdict_of(check) or "Costs the twitch and " + counted(check.charges_spent, "ration"),
        tone=tone_of(check),
        says=says,
        working=blow.working,
        leads_to=wound_steps(blow.hit, grade="taker"),
    )


CALCULATOR = Calculator(
    "red-markets/dodge",
    title="Dodge or block",
    summary="Whether a twitch gets a Taker clear, and the damage if it does not.",
    jobs=["defense", "odds"],
    rule="red-markets#dodge",
    fields=[
        modifier("modifier", "Athletics", "Or the blocking skill"),
        extra_charges("ration"),
        Group(
            "Attacker, rations and Will",
            [KIND, WEAPON_BONUS, ADVANTAGE, charges_held("ration"), WILL],
            folded=True,
        ),
        black_die(),
        red_die(),
    ],
    rulings=[CRITICAL_DOUBLES],
    example="modifier=1 & extra_charges=1 & black=3 & red=6",
    answer=answer,
)
