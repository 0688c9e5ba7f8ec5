"""How far a Dash goes."""

from calculators.engine.answer import Answer
from calculators.engine.calculator import Calculator
from calculators.engine.fields import Values, trait
from rulespy.roanapur.turns import dash
from rulespy.words import counted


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
