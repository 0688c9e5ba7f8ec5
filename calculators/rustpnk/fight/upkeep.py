"""The moves that take no Check: Momentum, plain harm, Conditions and an NPC's features."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.answer import Answer
from calculators.engine.fields import Choice, Group, Number, Switch, Text
from calculators.fight.screen import Move, pick_fighter
from calculators.rustpnk.fight.fields import (
    HARM_OPTIONS,
    condition_fields,
    condition_named,
    condition_options,
    feature_options,
    spend_field,
)
from calculators.rustpnk.fight.sheets import spend_grid
from calculators.rustpnk.fight.verdict import verdict
from calculators.rustpnk.rulings import ELITE_TALLY
from calculators.rustpnk.threats import THREAT_BY_CODE, THREAT_OPTIONS
from rulespy.rustpnk.features import MAX_USES
from rulespy.rustpnk.fight.harm import through_armour
from rulespy.rustpnk.fight.state import armour_left, is_enemy, is_player, members
from rulespy.rustpnk.fight.turns import longest_waiting
from rulespy.rustpnk.harm import lowered
from rulespy.rustpnk.toughness import MAX_TALLIES

if TYPE_CHECKING:
    from typing import Any

    from calculators.engine.fields import Field, Layout, Values
    from rulespy.fight.shapes import Fight, Fighter

_STATS = "Threat and features"
_SHIFTS = (("same", "No change", 0), ("worse", "Worsens", 1), ("milder", "Steps in", -1))


def _seize_fields(fight: Fight, _: Fighter) -> Layout:
    players = members(fight, "players")
    owed = longest_waiting(fight, players)
    able = [each["id"] for each in owed if each["action_points"]]
    return [
        pick_fighter("actor", "Spends an Action Point", players, able[0] if able else None),
        pick_fighter("acts", "Acts first", players, owed[0]["id"] if owed else None),
    ]


def _harm_fields(fight: Fight, who: Fighter) -> Layout:
    fields: list[Field] = [Choice("harm", "The hit", HARM_OPTIONS[:-1], default="condition")]
    if is_player(who) and armour_left(who):
        fields.append(spend_field("spend", who))
    return fields + condition_fields(
        "condition",
        "Condition",
        lambda values: lowered(values["harm"] or "none", values.get("spend") or 0) == "condition",
    )


def _harm(fight: Fight, who: Fighter, values: Values) -> dict[str, Any]:
    condition = condition_named(values, "condition")
    spend = values.get("spend", 0)
    return {
        "do": "suffer",
        "actor": who["id"],
        "harm": values["harm"],
        "spend": spend,
        "condition": condition,
    }


def _harm_preview(fight: Fight, who: Fighter, values: Values) -> Answer:
    action = _harm(fight, who, values)
    spends = (
        spend_grid(through_armour(who, action["harm"], action["spend"]), "spend") if is_player(who) else None
    )
    return verdict(fight, action, spends)


def _use_fields(fight: Fight, enemy: Fighter) -> Layout:
    inflicting = [str(place) for place, each in enumerate(enemy["features"]) if each["inflicts"].strip()]
    return [
        Choice("feature", "Feature", feature_options(enemy)),
        pick_fighter("target", "Target", members(fight, "players")).when(
            lambda values: values["feature"] in inflicting
        ),
    ]


def _by_place(fight: Fight, enemy: Fighter, values: Values) -> dict[str, Any]:
    return dict(values, feature=int(values["feature"]))


def _new_feature_fields(fight: Fight, enemy: Fighter) -> Layout:
    effects = [
        Text("inflicts", "Condition inflicted"),
        Choice("wound_shift", "On a Wound", [(code, label) for code, label, _ in _SHIFTS]),
        Number("heals", "Tallies healed", 0, MAX_TALLIES, default=0),
        Switch("gangs_up", "Gangs up"),
    ]
    return [
        Text("name", "Feature"),
        Number("uses", "Uses a combat", 1, MAX_USES, optional=True, hint="Blank for no limit"),
        Group("What it does", effects, folded=True),
    ]


def _new_feature(fight: Fight, enemy: Fighter, values: Values) -> dict[str, Any]:
    return dict(values, wound_shift={code: shift for code, _, shift in _SHIFTS}[values["wound_shift"]])


def _has_features(fight: Fight, who: Fighter) -> object:
    return is_enemy(who) and who["features"]


FIGHT_MOVES = [
    Move(
        "seize",
        "Seize Momentum",
        fields=_seize_fields,
        offered=lambda fight, _: fight["momentum"] == "enemies" and members(fight, "players"),
    ),
    Move("shift-momentum", "Shift Momentum"),
]
MOVES = [
    Move("use-feature", "Use a feature", fields=_use_fields, action=_by_place, offered=_has_features),
    Move(
        "suffer", "Take harm", fields=_harm_fields, preview=_harm_preview, action=_harm, rulings=[ELITE_TALLY]
    ),
    Move("flee", "Flee", offered=lambda _, who: is_enemy(who) and not who["out"]),
    Move(
        "clear-condition",
        "Clear a Condition",
        fields=lambda _, who: [Choice("cleared", "Condition", condition_options(who))],
        action=lambda _, who, values: {"condition": dict(condition_options(who))[values["cleared"]]},
        offered=lambda _, who: who["conditions"],
        fold="When it passes",
    ),
    Move(
        "leave-position",
        "Lose position",
        offered=lambda _, who: is_player(who) and who["position"],
        fold="When it passes",
    ),
    Move(
        "make-threat",
        "Ready-made threat",
        fields=lambda *_: [Choice("threat", "Threat", THREAT_OPTIONS[1:])],
        action=lambda _, who, values: {"threat": THREAT_BY_CODE[values["threat"]].name},
        offered=lambda _, who: is_enemy(who),
        fold=_STATS,
    ),
    Move(
        "new-feature",
        "New feature",
        fields=_new_feature_fields,
        action=_new_feature,
        waiting=lambda values: "" if values["name"] else "Say what the feature is called",
        offered=lambda _, who: is_enemy(who),
        fold=_STATS,
    ),
    Move(
        "drop-feature",
        "Drop a feature",
        fields=lambda _, who: [Choice("feature", "Feature", feature_options(who))],
        action=_by_place,
        offered=_has_features,
        fold=_STATS,
    ),
]
