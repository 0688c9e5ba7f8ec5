"""Stopping a dying patient's death saves."""

from calculators.engine.answer import Answer
from calculators.engine.calculator import Calculator, named
from calculators.engine.fields import Choice, Group, Number, Values, trait
from calculators.firefight.parts.fields import TURN, check_die, other_modifier, turn_fields
from calculators.firefight.parts.task_answer import task_answer
from rulespy.firefight.tasks import CARE, FIRST_MORTAL_BOX, resolve_stabilize
from rulespy.firefight.track import LAST_BOX


def answer(values: Values) -> Answer:
    names = "wounds tech skill care dice" + TURN
    return task_answer(resolve_stabilize(**named(values, names)), "Stabilised")


CALCULATOR = Calculator(
    "firefight/stabilize",
    title="Stabilise",
    summary="A medic's roll to stop a Mortal patient's death saves.",
    jobs=["damage", "other"],
    rule="firefight#stabilize",
    fields=[
        trait("tech", "TECH"),
        trait("skill", "Medical skill"),
        Number("wounds", "Patient's damage", FIRST_MORTAL_BOX, LAST_BOX),
        other_modifier(),
        Choice("care", "Care", [(slug, name) for slug, name, _ in CARE]),
        Group("", turn_fields()),
        check_die(about=["wounds"]),
    ],
    example="tech=7 & skill=5 & wounds=13",
    answer=answer,
)
