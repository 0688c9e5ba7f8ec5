"""Actions a round, and what is left of them."""

from calculators.engine.answer import Answer, figure
from calculators.engine.calculator import Calculator, named
from calculators.engine.fields import Switch, Values, trait
from calculators.roanapur.parts.turn_fields import ACTION_ROWS, WEAPON_COST, actions_of
from rulespy.roanapur.turns import plan_turn
from rulespy.words import counted, signed


def answer(values: Values) -> Answer:
    turn = plan_turn(actions=actions_of(values), **named(values, "wits dexterity weapon_cost stunned"))
    return Answer(
        counted(turn.actions_left, "action") + " left",
        figure("actions_allowed", "Actions a turn", turn.actions_allowed),
        figure("dv_dice", "Defense pool", turn.dv_dice, signed(turn.dv_dice)),
        figure("attacks", "Next attack's dice", turn.attacks, signed(-turn.attacks)),
        detail=turn.problem or f"Out of {turn.actions_allowed}",
        tone="warn" if turn.problem else "plain",
        says={"actions_left": turn.actions_left, "legal": turn.problem is None},
        working=turn.working,
    )


CALCULATOR = Calculator(
    "roanapur/turn",
    title="Actions a round",
    summary="How many actions a fighter has left, and what those taken cost in dice.",
    jobs=["other"],
    rule="roanapur#actions",
    fields=[
        trait("wits", "Wits"),
        trait("dexterity", "Dexterity"),
        Switch("stunned", "Stunned"),
        ACTION_ROWS,
        WEAPON_COST,
    ],
    example="wits=3 & dexterity=4",
    answer=answer,
)
