"""How far a Dash goes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.answer import Answer
from calculators.engine.calculator import Calculator
from calculators.engine.fields import trait
from rulespy.roanapur.turns import dash
from rulespy.words import counted

if TYPE_CHECKING:
    from calculators.engine.fields import Values


def answer(values: Values) -> Answer:
    run = dash(values["dexterity"], values["athletics"])
    return Answer(
        counted(run.meters, "meter"),
        detail="For one action",
        says={"meters": run.meters},
        working=run.working,
    )


CALCULATOR = Calculator(
    "roanapur/dash",
    title="Dash",
    summary="How far one Dash goes.",
    jobs=["other"],
    rule="roanapur#dash",
    fields=[trait("dexterity", "Dexterity"), trait("athletics", "Athletics")],
    example="dexterity=3 & athletics=2",
    answer=answer,
)
