"""The order in which a round's actions resolve."""

from calculators.common.drawings import ranking
from calculators.endworld.parts.rolling import bonus_field, selectors_field
from calculators.engine.answer import Answer, result
from calculators.engine.calculator import Calculator
from calculators.engine.fields import Dice, Number, Rows, Switch, Text, Values
from rulespy.endworld.rounds import Declaration, order_actions
from rulespy.endworld.selectors import pool_size, read_dice
from rulespy.validate import MAX_AMOUNT
from rulespy.words import counted


def _declaration(row: Values) -> Declaration:
    rolled = row["result"] if row["dice"] is None else read_dice(row["selectors"], row["dice"], row["bonus"])
    return Declaration(row["name"], row["offensive"], rolled)


def answer(values: Values) -> Answer:
    round_ = order_actions([_declaration(row) for row in values["fighters"]])
    first = [turn.declaration.name for turn in round_.turns if turn.place == 1]
    waiting = len([turn for turn in round_.turns if turn.place is None])
    if waiting:
        headline, detail = (
            counted(waiting, "roll") + " to come",
            "Enter each result, or selectors to roll with",
        )
    else:
        headline = f"{first[0]} goes first" if len(first) == 1 else f"{len(first)} go first together"
        detail = " › ".join([turn.declaration.name for turn in round_.turns[:6]])
        detail += " …" if len(round_.turns) > 6 else ""
    order = ranking(
        [(step.label, str(step.value)) for step in round_.working], [turn.place for turn in round_.turns]
    )
    return Answer(headline, result("order", round_.order, order), detail=detail, working=round_.working)


CALCULATOR = Calculator(
    "endworld/initiative",
    title="Initiative",
    summary="Put a round's declared actions in order: non-offensive first, then the highest result.",
    jobs=["initiative"],
    rule="endworld#detailed-combat",
    fields=[
        Rows(
            "fighters",
            "Fighter",
            [
                Text("name", "Name"),
                Switch("offensive", "Offensive", default=True),
                Number("result", "Result", -MAX_AMOUNT, MAX_AMOUNT, optional=True)
                .lapsing()
                .when(lambda row: row["offensive"]),
                selectors_field("To roll here, in place of a result", 0).when(
                    lambda row: row["offensive"] and row["result"] is None
                ),
                bonus_field().when(lambda row: row["selectors"]),
                Dice("dice", "Dice", lambda row: pool_size(row["bonus"])).when(lambda row: row["selectors"]),
            ],
        )
    ],
    example="name=Lancer & offensive=yes & result=11 & name=Scout & offensive=no"
    " & name=Tank & offensive=yes & selectors=3, 4 & dice=2 5 7 8 9",
    answer=answer,
)
