"""Initiative, and a Taker's other tactics, twitches, freebies and tasks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.answer import Answer
from calculators.engine.drawings import ranking
from calculators.engine.fields import Choice, Dice, Die, Number, Switch, Text, trait
from calculators.fight.screen import Move
from calculators.red_markets.fight.forms import (
    check_answer,
    for_takers,
    pick_weapon,
    previewed,
    roll_fields,
    roll_of,
    task_warning,
)
from calculators.red_markets.rolling import extra_charges, options
from calculators.red_markets.rulings import TIES
from rulespy.checks import MAX_TRAIT
from rulespy.red_markets.fight.acting import FREEBIE_USES, TACTIC_USES, TWITCH_USES
from rulespy.red_markets.fight.ordering import initiative_of, rolling
from rulespy.red_markets.fight.spending import task_of
from rulespy.red_markets.fight.state import MEASURES
from rulespy.red_markets.fight.tasking import task_name
from rulespy.red_markets.tasks import FOCUSES, MAX_TASK
from rulespy.words import counted, listed, spoken

if TYPE_CHECKING:
    from typing import Any

    from calculators.engine.fields import Field, Layout, Values
    from rulespy.fight.shapes import Fight, Fighter
    from rulespy.red_markets.initiative import Initiative

TASKS = "Tasks"


def _initiative_action(fight: Fight, _: Fighter, values: Values) -> dict[str, Any]:
    blacks = {each["id"]: values[each["id"]] for each in rolling(fight)[0]}
    return {"blacks": blacks, "reds": values["reds"], "rerolls": values["rerolls"]}


def _order(fight: Fight, values: Values) -> Initiative:
    return initiative_of(fight, **_initiative_action(fight, {}, values))


def _initiative_fields(fight: Fight, _: Fighter) -> Layout:
    takers, forces = rolling(fight)

    def ties(values: Values) -> int:
        return len(_order(fight, values).tied) if fight["rulings"]["ties"] == "reroll" else 0

    fields: list[Field] = [
        Die(each["id"], f"{each['name']} (+{each['spd']})", colour="black") for each in takers
    ]
    hint = "The highest goes to " + forces[0]["name"] if len(forces) > 1 else ""
    return fields + [
        Dice("reds", "The Market's Red dice", len(forces), spare=10, colour="red", hint=hint),
        Dice("rerolls", "Tie rerolls", ties, hint="One for each tied fighter, in the order named"),
    ]


def _initiative_preview(fight: Fight, _: Fighter, values: Values) -> Answer:
    order = _order(fight, values)
    if not order.slots:
        return Answer("Roll initiative", detail=f"{len(rolling(fight)[0])} Black and {order.reds_needed} Red")
    if order.tied and fight["rulings"]["ties"] == "reroll" and values["rerolls"] is None:
        return Answer("Reroll the tie", detail="One die each: " + listed(order.tied), tone="warn")
    first = order.slots[0]
    return Answer(f"{first.name}: {first.score}", ranking([(s.name, str(s.score)) for s in order.slots]))


def _spending(name: str, label: str, uses: tuple[tuple[str, str, str], ...]) -> Move:
    """A tactic, twitch or freebie that is no attack, with a check if it needs one."""

    def dives(values: Values) -> bool:
        return name == "twitch" and values["use"] == "cover"

    def checked(values: Values) -> bool:
        return dives(values) or bool(values["check"])

    def paid(values: Values) -> bool:
        return dives(values) or bool(values["buy_roll"])

    def fields(_: Fight, taker: Fighter) -> Layout:
        return [
            Choice("use", "Spend it on", [(code, words) for code, words, _ in uses]),
            pick_weapon(taker, lambda values: values["use"] in ("reload", "draw")),
            Switch("check", "It needs a check").when(lambda values: not dives(values)),
            trait("skill", "Skill").when(lambda values: values["check"]),
            Switch("buy_roll", "It costs a ration").when(lambda values: values["check"]),
            extra_charges("ration").when(paid),
        ] + roll_fields(checked)

    def action(_: Fight, __: Fighter, values: Values) -> dict[str, Any]:
        found = {"use": values["use"]}
        if name != "freebie":
            found["weapon"] = int(values["weapon"])
        if checked(values):
            found.update(roll_of(values))
            found.update({key: values[key] for key in ("skill", "modifier", "buy_roll")})
        return found

    def preview(_: Fight, taker: Fighter, values: Values) -> Answer:
        cost = f"Costs {taker['name']} a {name}"
        if paid(values):
            cost += " and " + counted(1 + values["extra_charges"], "ration")
        if name != "freebie":
            cost += task_warning(taker)
        if not checked(values):
            return Answer({code: words for code, words, _ in uses}[values["use"]], detail=cost)
        skill = ("Athletics", taker["athletics"]) if dives(values) else ("Skill", values["skill"])
        check = previewed(taker, skill[0], skill[1], values, buy_roll=paid(values))
        return check_answer(check, "succeed", detail=cost)

    return Move(name, label, fields=fields, action=action, preview=preview, offered=for_takers)


def _task_fields(_: Fight, __: Fighter) -> Layout:
    return [
        Text("name", "The job", hint="Optional"),
        Choice("measure", "It takes", MEASURES),
        Number("length", "How many", 1, MAX_TASK, default=2),
        Choice("focus", "Focus", options(FOCUSES)),
        Number("skill", "Skill", 0, MAX_TRAIT, default=1).when(
            lambda values: values["measure"] != "no-check"
        ),
    ]


def _task_preview(_: Fight, taker: Fighter, values: Values) -> Answer:
    task = taker["task"]
    standing = f"{task_name(taker)}: {task['progress']} of {task['length']} so far, {task['focus']}"
    return check_answer(previewed(taker, "Skill", task["skill"], values), "succeed", detail=standing)


def _stance(name: str) -> Move:
    return Move(name, spoken(name), offered=for_takers)


INITIATIVE = Move(
    "initiative",
    "Initiative",
    fields=_initiative_fields,
    preview=_initiative_preview,
    action=_initiative_action,
    offered=lambda fight, _: any(rolling(fight)),
    rulings=[TIES],
    fold="fight",
)
ROUND_MOVES = [
    _spending("tactic", "Other tactic", TACTIC_USES),
    _spending("twitch", "Twitch", TWITCH_USES),
    _spending("freebie", "Freebie", FREEBIE_USES),
    _stance("full-offense"),
    _stance("full-defense"),
    Move("leave-cover", "Leave cover", offered=lambda fight, who: for_takers(fight, who) and who["in_cover"]),
    Move(
        "start-task",
        "Start a task",
        fields=_task_fields,
        action=lambda _, __, values: dict(values, name=values["name"] or "Task"),
        offered=for_takers,
        fold=TASKS,
    ),
    Move(
        "task-check",
        "Task check",
        fields=lambda *_: roll_fields(),
        preview=_task_preview,
        offered=lambda fight, who: for_takers(fight, who) and who["task"]["check_due"],
    ),
    Move("drop-task", "Give up the task", offered=lambda _, who: task_of(who), fold=TASKS),
]
