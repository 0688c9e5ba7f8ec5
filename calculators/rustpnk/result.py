"""What a result offers, for a table that has already counted its dice."""

from calculators.engine.answer import Answer
from calculators.engine.calculator import Calculator
from calculators.engine.fields import Choice, Values
from calculators.rustpnk.parts.outcomes import ACTION, RESULT_OPTIONS, SEIZED, outcome_answer
from rulespy.rustpnk.results import read_result


def answer(values: Values) -> Answer:
    read = read_result(values["action"], values["result"], seized=values["seized"])
    return outcome_answer(values["action"], read)


CALCULATOR = Calculator(
    "rustpnk/result",
    title="Act or react",
    summary="The harm and Momentum that follow from the result that you rolled.",
    jobs=["attack", "defense", "damage"],
    rule="rustpnk#results",
    fields=[ACTION, Choice("result", "You rolled", RESULT_OPTIONS), SEIZED],
    example="",
    answer=answer,
)
