"""What taking more than one action does to each."""

from calculators.common.drawings import grid
from calculators.endworld.parts.rolling import actions_field, bonus_field, selectors_field, sorted_dice
from calculators.engine.answer import Answer, figure
from calculators.engine.calculator import Calculator
from calculators.engine.fields import Dice, Values, amount
from rulespy.endworld.rounds import MAX_ACTIONS, action_penalty
from rulespy.endworld.selectors import Check, make_check
from rulespy.words import counted


def _check(values: Values, actions: int, dice: tuple[int, ...] | None = None) -> Check:
    return make_check(
        values["selectors"], dice, bonus=values["bonus"], actions=actions, target=values["target"]
    )


def answer(values: Values) -> Answer:
    actions = values["actions"]
    check = _check(values, actions, values["dice"])
    counts = list(range(1, min(MAX_ACTIONS, max(3, actions + 1)) + 1))
    odds = [_check(values, count) for count in counts]
    rows = [(count, each.pool, each.chance, each.distribution.mean) for count, each in zip(counts, odds)]
    penalty = action_penalty(actions)
    return Answer(
        counted(penalty, "penalty die", "penalty dice") + " on each" if penalty else "No penalty",
        figure("chance", f"For {values['target']} or more", check.chance),
        figure("result", "Result", check.result),
        sorted_dice("Dice, lowest first", check.roll, values["selectors"]),
        grid(
            "This check, by actions taken", ["Actions", "Dice", "Chance", "Average"], rows, marked=actions - 1
        ),
        detail=f"Roll {check.pool} dice" if check.result is None else f"Result {check.result}",
        says={"penalty_dice": penalty},
        working=check.working,
    )


CALCULATOR = Calculator(
    "endworld/actions",
    title="Double actions",
    summary="The penalty dice for acting twice or more in a round, and what they do to the odds.",
    jobs=["odds"],
    rule="endworld#double-actions",
    fields=[
        selectors_field(),
        actions_field(),
        bonus_field(),
        amount("target", "Target"),
        Dice("dice", "Dice", lambda values: _check(values, values["actions"]).pool),
    ],
    example="selectors=3, 4 & target=10",
    answer=answer,
)
