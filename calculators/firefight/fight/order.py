"""The forms for initiative and for declaring actions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.answer import Answer
from calculators.engine.drawings import grid, ranking
from calculators.engine.fields import Checklist, Die, Number
from calculators.fight.screen import Move
from calculators.firefight.fight import parts
from rulespy.firefight.bonus import MAX_ACTIONS
from rulespy.firefight.fight.order import rank, standing, under_way
from rulespy.firefight.fight.other_actions import metres_limit
from rulespy.firefight.fight.paying import penalty
from rulespy.words import counted, listed, number, signed

if TYPE_CHECKING:
    from calculators.engine.fields import Field, Layout, Values
    from rulespy.fight.shapes import Fight, Fighter


def initiative_due(fight: Fight) -> bool:
    """Whether the turn is still waiting for someone's roll."""
    return not under_way(fight) and any(each["initiative"] is None for each in standing(fight))


def _asked(fight: Fight, _: Fighter, values: Values) -> Values:
    idents = [each["id"] for each in standing(fight)]
    return {
        "dice": {ident: values[ident] for ident in idents},
        "fast_draw": values["fast_draw"],
        "tiebreaks": {ident: values["tie-" + ident] for ident in idents},
    }


def _initiative_fields(fight: Fight, _: Fighter) -> Layout:
    fighters = standing(fight)
    # Every tiebreak field asks who is tied, so the ranking is done once for each set of values.
    known: dict[str, list[str]] = {}

    def tied(values: Values) -> list[str]:
        dice = [values[each["id"]] for each in fighters]
        key = str((dice, values["fast_draw"]))
        if key not in known:
            by_id = {each["id"]: die for each, die in zip(fighters, dice)}
            places = rank(fight, by_id, values["fast_draw"], {}).places if all(dice) else ()
            known[key] = [fighters[place.row]["id"] for place in places if place.tied]
        return known[key]

    def tiebreak(fighter: Fighter) -> Field:
        ident, label = fighter["id"], "Tiebreak: " + fighter["name"]
        return Die("tie-" + ident, label, lambda v: int(ident in tied(v)), after=ident)

    everyone = [(each["id"], each["name"]) for each in fighters]
    drawing = [each["id"] for each in fighters if each["fast_draw"]]
    fields: list[Field] = [Checklist("fast_draw", "Fast draw", everyone, default=drawing)]
    fields += [Die(each["id"], each["name"]) for each in fighters]
    return fields + [tiebreak(each) for each in fighters]


def _initiative_preview(fight: Fight, _: Fighter, values: Values) -> Answer:
    turn = rank(fight, **_asked(fight, {}, values))
    if turn.order is None:
        waiting = len([place for place in turn.places if place.total is None])
        lines = [[p.name, signed(p.bonus), "" if p.total is None else number(p.total)] for p in turn.places]
        return Answer(
            counted(waiting, "die", "dice") + " to roll", grid("", ["Fighter", "Adds", "Total"], lines)
        )
    tied = [place.name for place in turn.places if place.tied]
    return Answer(
        "A tie: roll off" if tied else turn.order[0] + " goes first",
        ranking([(place.name, number(place.total or 0)) for place in turn.places]),
        detail=listed(tied or turn.order[1:4]),
        tone="warn" if tied else "plain",
    )


def _declare_fields(_: Fight, fighter: Fighter) -> Layout:
    hint = f"Plus {fighter['owed']} borrowed" if fighter["owed"] else ""
    return [
        Number("actions", "Actions this turn", 1, MAX_ACTIONS, default=fighter["declared"] or 1, hint=hint)
    ]


def _declare_preview(_: Fight, fighter: Fighter, values: Values) -> Answer:
    actions = values["actions"]
    modifier = penalty(fighter, actions)
    return Answer(
        f"{signed(modifier)} on every roll" if modifier else "No penalty",
        detail=f"Moves stay under {metres_limit(fighter, actions)} m",
    )


INITIATIVE = Move(
    "initiative",
    "Initiative",
    fields=_initiative_fields,
    preview=_initiative_preview,
    action=_asked,
    offered=lambda fight, _: standing(fight),
    fold="order",
)
DECLARE = Move(
    "declare", "Declare actions", fields=_declare_fields, preview=_declare_preview, fold=parts.MORE
)
DELAY = Move("delay", "Delay", fields=parts.declaration, fold=parts.MORE)
