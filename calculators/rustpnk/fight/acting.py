"""A player's moves while the players hold Momentum."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.answer import Answer
from calculators.engine.fields import Choice, Switch
from calculators.fight.screen import Move, pick_fighter
from calculators.rustpnk.fight.exchange import MOMENTUM, Exchange, waiting
from calculators.rustpnk.fight.fields import NOBODY, condition_options, someone
from calculators.rustpnk.fight.verdict import verdict
from calculators.rustpnk.rulings import ELITE_TALLY
from rulespy.rustpnk.actions import find_action
from rulespy.rustpnk.fight.state import find_on, is_player, members

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from calculators.engine.fields import Field, Group, Layout, Values
    from rulespy.fight.shapes import Fight, Fighter


def _opening(check: Exchange) -> list[Field | Group]:
    first, player = check.actions[0], check.card
    if first == "recover":
        return [Choice("cleared", "Recover from", condition_options(player))]
    target = pick_fighter("target", "Target", check.enemies, player["target"])
    if first == "attack":
        return [target]
    against = Choice(
        "target", "Against", [(NOBODY, "Nobody")] + (list(target.options) if check.enemies else [])
    )
    return [Choice("action", "Action", [(key, find_action(key).name) for key in check.actions]), against]


def _acting(name: str, label: str, actions: Sequence[str]) -> Move:
    def fields(fight: Fight, player: Fighter) -> Layout:
        check = Exchange(fight, player, actions)
        layout = _opening(check) + check.pool_fields()
        layout += check.result_fields() + check.dealt_fields() + [MOMENTUM]
        if name == "attack":
            blow = Switch("devastating", "Devastating blow")
            layout.append(blow.when(lambda values: not waiting(values) and values["result"] != "failure"))
        return layout

    def action(fight: Fight, player: Fighter, values: Values) -> dict[str, Any]:
        built = Exchange(fight, player, actions).settled(values)
        built.update(do="act", target=someone(values.get("target", NOBODY)))
        built["devastating"] = values.get("devastating", False)
        if name == "recover":
            built["condition"] = dict(condition_options(player))[values["cleared"]]
        return built

    def preview(fight: Fight, player: Fighter, values: Values) -> Answer:
        check = Exchange(fight, player, actions)
        if check.action(values) in ("attack", "disarm"):
            find_on("enemies", fight, values["target"], "target")
        return check.dice(values) if waiting(values) else verdict(fight, action(fight, player, values))

    return Move(
        name,
        label,
        fields=fields,
        preview=preview,
        action=action,
        waiting=waiting,
        offered=lambda _, who: is_player(who) and (name != "recover" or who["conditions"]),
        rulings=[ELITE_TALLY] if name == "attack" else [],
    )


def _allies(fight: Fight, helper: Fighter) -> list[Fighter]:
    return [each for each in members(fight, "players") if each["id"] != helper["id"]]


def _assist_fields(fight: Fight, helper: Fighter) -> Layout:
    check = Exchange(fight, helper, ["scene"])
    layout: list[Field | Group] = [pick_fighter("ally", "Help", _allies(fight, helper), fight["turn"])]
    layout += check.pool_fields()
    return layout + list(check.result_fields()[:2])


def _assist_preview(fight: Fight, helper: Fighter, values: Values) -> Answer:
    if waiting(values):
        return Exchange(fight, helper, ["scene"]).dice(values)
    if values["result"] == "failure":
        return Answer("No help", tone="warn")
    return Answer("1 PLUS", detail="On their next Check", tone="good")


ATTACK = _acting("attack", "Attack", ["attack"])
RECOVER = _acting("recover", "Recover", ["recover"])
OTHER_ACTION = _acting("other-action", "Other action", ["reposition", "disarm", "talk", "gear", "scene"])
ASSIST = Move(
    "assist",
    "Assist",
    fields=_assist_fields,
    preview=_assist_preview,
    action=lambda fight, who, values: dict(
        Exchange(fight, who, ["scene"]).rolled(values), ally=values["ally"]
    ),
    waiting=waiting,
    offered=lambda fight, who: is_player(who) and fight["turn"] != who["id"] and _allies(fight, who),
)
