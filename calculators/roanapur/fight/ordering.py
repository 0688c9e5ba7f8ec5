"""The tracker's initiative form: a pool for each who has yet to roll, then a die for each who is tied."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.fields import Die
from calculators.fight.screen import Move
from calculators.roanapur.fight.asking import rolled_pool
from calculators.roanapur.rulings import DICE
from rulespy.roanapur.fight.ordering import entrant, ranked, unrolled
from rulespy.roanapur.turn_order import initiative

if TYPE_CHECKING:
    from typing import Any

    from calculators.engine.fields import Field, Layout, Values
    from rulespy.fight.shapes import Fight, Fighter

_POOL, _TIE = "dice-", "tie-"


def _rolling(fight: Fight) -> list[Fighter]:
    """Once everyone has rolled, the form is for rolling afresh."""
    return unrolled(fight) or [each for each in fight["fighters"] if not each["out"]]


def _fields(fight: Fight, _: Fighter) -> Layout:
    rolling = _rolling(fight)
    ids = [each["id"] for each in rolling]
    seen: dict[str, Any] = {}

    def tied(values: Values) -> Any:
        # Each tiebreak field asks in turn, so the order is worked out once for the same dice.
        dice = {ident: values[_POOL + ident] for ident in ids}
        if seen.get("dice") != dice:
            ties = [] if None in dice.values() else ranked(fight, dice, {})[2]
            seen.update({"dice": dice, "tied": [each["id"] for each in ties]})
        return seen["tied"]

    def pool(fighter: Fighter) -> Field:
        size = initiative([entrant(fighter)]).places[0].pool
        return rolled_pool(fight, _POOL + fighter["id"], fighter["name"], lambda _: size)

    def tiebreak(fighter: Fighter) -> Field:
        ident, label = fighter["id"], fighter["name"] + ": tiebreak"
        return Die(_TIE + ident, label, lambda values: int(ident in tied(values)))

    return [pool(each) for each in rolling] + [tiebreak(each) for each in fight["fighters"]]


def _action(fight: Fight, _: Fighter, values: Values) -> dict[str, Any]:
    return {
        "dice": {each["id"]: values[_POOL + each["id"]] for each in _rolling(fight)},
        "tiebreaks": {each["id"]: values[_TIE + each["id"]] for each in fight["fighters"]},
    }


INITIATIVE = Move(
    "initiative",
    "Initiative",
    fields=_fields,
    action=_action,
    offered=lambda fight, _: _rolling(fight),
    rulings=[DICE],
    fold="more",
)
