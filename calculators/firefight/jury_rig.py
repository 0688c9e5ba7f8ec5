"""A repair under fire."""

from calculators.engine.answer import Answer
from calculators.engine.calculator import Calculator, named
from calculators.engine.fields import Die, Group, Number, Values, trait
from calculators.firefight.parts.fields import TURN, check_die, other_modifier, turn_fields
from calculators.firefight.parts.task_answer import task_answer
from rulespy.firefight.tasks import MAX_DIFFICULTY, Task, resolve_jury_rig
from rulespy.words import counted


def _rig(values: Values) -> Task:
    return resolve_jury_rig(**named(values, "difficulty tech skill dice duration_die" + TURN))


def answer(values: Values) -> Answer:
    rig = _rig(values)
    return task_answer(
        rig, "Holds for " + counted(rig.turns, "turn") if rig.turns else "It works: roll the d6"
    )


CALCULATOR = Calculator(
    "firefight/jury-rig",
    title="Jury-rig",
    summary="Whether a repair in mid-fight works, and for how many turns.",
    jobs=["other"],
    rule="firefight#jury-rig",
    fields=[
        trait("tech", "TECH"),
        trait("skill", "Skill"),
        Number("difficulty", "Repair difficulty", 0, MAX_DIFFICULTY, default=15, hint="Before the +5"),
        other_modifier(),
        Group("", turn_fields()),
        check_die(),
        Die(
            "duration_die",
            "Duration d6",
            lambda values: int(bool(_rig(values).success)),
            sides=6,
            after="dice",
        ),
    ],
    example="tech=8 & skill=6",
    answer=answer,
)
