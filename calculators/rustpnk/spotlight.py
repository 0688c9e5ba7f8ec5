"""Who is owed a turn."""

from calculators.common.drawings import ranking
from calculators.engine.answer import Answer, result
from calculators.engine.calculator import Calculator
from calculators.engine.fields import Rows, Switch, Text, Values, amount
from rulespy.rustpnk.spotlight import Player, share_spotlight


def answer(values: Values) -> Answer:
    turn = share_spotlight([Player(row["name"], row["acted"], row["waited"]) for row in values["players"]])
    return Answer(
        turn.order[0] + " is next",
        result("order", turn.order, ranking([(step.label, str(step.value)) for step in turn.working])),
        detail="Unless the story points to someone else",
        says={"next": turn.order[0]},
        working=turn.working,
    )


CALCULATOR = Calculator(
    "rustpnk/spotlight",
    title="Who goes next",
    summary="Which player is owed the spotlight, in a game with no initiative.",
    jobs=["initiative"],
    rule="rustpnk#spotlight",
    fields=[
        Rows(
            "players",
            "Player",
            [
                Text("name", "Name"),
                Switch("acted", "Has had a turn"),
                amount("waited", "Turns waited").when(lambda values: values["acted"]),
            ],
        )
    ],
    example="name=Scout & acted=yes & waited=0 & name=Medic & acted=yes & waited=2 & name=Hacker & acted=no",
    answer=answer,
)
