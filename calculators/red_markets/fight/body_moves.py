"""Damage from other causes, Humanity, and the weapons that a fighter carries."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.fields import Choice, Number, Text
from calculators.fight.editing import field_for
from calculators.fight.screen import Move
from calculators.red_markets.blows import KIND
from calculators.red_markets.fight.forms import (
    armor_field,
    for_takers,
    pick_weapon,
    roll_fields,
    with_weapon,
)
from calculators.red_markets.nerves import TRACK, self_control_answer
from calculators.red_markets.rolling import options
from rulespy.checks import MAX_AMOUNT
from rulespy.red_markets.fight.harm import armor_left
from rulespy.red_markets.fight.spending import modifier_for
from rulespy.red_markets.fight.state import WEAPON, has_body, is_taker
from rulespy.red_markets.humanity import TRACK_BOXES, resolve_self_control
from rulespy.red_markets.locations import LOCATIONS
from rulespy.working import Working

if TYPE_CHECKING:
    from calculators.engine.answer import Answer
    from calculators.engine.fields import Field, Layout, Values
    from rulespy.fight.shapes import Fight, Fighter

HARM = "Damage and Humanity"
WEAPONS = "Weapons"


def _hurt_fields(_: Fight, fighter: Fighter) -> Layout:
    return [
        Number("damage", "Damage", 1, MAX_AMOUNT, default=1),
        KIND,
        Choice("location", "Location", options([place.name for place in LOCATIONS]), default="torso"),
        armor_field(lambda _: is_taker(fighter) and armor_left(fighter)),
    ]


def _self_control_fields(_: Fight, taker: Fighter) -> Layout:
    return [
        Number("level", "Level", 1, TRACK_BOXES, default=taker["self_control_level"] or 1),
        Choice(TRACK.name, TRACK.label, TRACK.options, default=taker["self_control_track"]),
    ] + roll_fields()


def _self_control_preview(_: Fight, taker: Fighter, values: Values) -> Answer:
    work = Working()
    test = resolve_self_control(
        values["level"],
        modifier_for(work, taker, "Self-Control", taker["self_control"], values["modifier"]),
        values["black"],
        values["red"],
        marked=taker["humanity"][values["track"]],
        track=values["track"],
        will=values["will"],
    )
    return self_control_answer(test, work.steps + test.working)


def _weapon_fields(fight: Fight, fighter: Fighter) -> Layout:
    asked = ["kind", "bonus", "loud"]
    if is_taker(fighter):
        asked += ["skill", "spends", "capacity", "charges_add_damage"]
    fields: list[Field] = [Text("name", "Called")]
    return fields + [
        field_for(key, shape, shape.blank(), fight) for key, shape in WEAPON.entries if key in asked
    ]


BODY_MOVES = [
    Move("hurt", "Take damage", fields=_hurt_fields, offered=lambda _, who: has_body(who), fold=HARM),
    Move(
        "self-control",
        "Self-Control",
        fields=_self_control_fields,
        preview=_self_control_preview,
        offered=for_takers,
        fold=HARM,
    ),
    Move(
        "humanity",
        "Lose Humanity",
        fields=lambda *_: [Number("loss", "Humanity lost", 1, TRACK_BOXES, default=1), TRACK],
        offered=lambda _, who: is_taker(who),
        fold=HARM,
    ),
    Move(
        "new-weapon",
        "New weapon",
        fields=_weapon_fields,
        action=lambda _, who, values: dict(
            values, name=values["name"] or f"Weapon {len(who['weapons']) + 1}"
        ),
        offered=lambda _, who: has_body(who),
        fold=WEAPONS,
    ),
    Move(
        "lose-weapon",
        "Lose a weapon",
        fields=lambda _, who: [pick_weapon(who)],
        action=with_weapon,
        offered=lambda _, who: has_body(who) and len(who["weapons"]) > 1,
        fold=WEAPONS,
    ),
]
