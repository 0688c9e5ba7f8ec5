"""Any check against a difficulty."""

from calculators.engine.answer import Answer
from calculators.engine.calculator import Calculator, named
from calculators.engine.fields import Group, Number, Values, trait
from calculators.firefight.parts.fields import TURN, check_die, other_modifier, turn_fields
from calculators.firefight.parts.task_answer import task_answer
from rulespy.firefight.tasks import MAX_DIFFICULTY, resolve_task


def answer(values: Values) -> Answer:
    return task_answer(resolve_task(**named(values, "difficulty stat skill dice" + TURN)), "Success")


CALCULATOR = Calculator(
    "firefight/check",
    title="Check",
    summary="Any stat and skill against a difficulty, with the turn's penalties and exploding 10s.",
    jobs=["odds", "other"],
    rule="firefight#checks",
    fields=[
        trait("stat", "Stat"),
        trait("skill", "Skill"),
        Number("difficulty", "Difficulty", 0, MAX_DIFFICULTY, default=15),
        other_modifier(),
        Group("", turn_fields()),
        check_die(),
    ],
    example="stat=6 & skill=3",
    answer=answer,
)
