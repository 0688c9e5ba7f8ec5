"""The forms for moving, weapons and checks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.answer import Answer
from calculators.engine.fields import Checklist, Choice, Dice, Die, Number, Text, amount, trait
from calculators.fight.editing import field_for
from calculators.fight.screen import Move, others, pick_fighter
from calculators.firefight.fields import check_die, other_modifier
from calculators.firefight.fight import parts
from calculators.firefight.fight.zones import zone_options
from calculators.firefight.task_answer import task_answer
from rulespy.fight.play import find
from rulespy.firefight.armor import MAX_SP
from rulespy.firefight.fight.other_actions import (
    aid_of,
    check_terms,
    metres_limit,
    needs_stabilizing,
    repair_of,
)
from rulespy.firefight.fight.shape import WEAPON
from rulespy.firefight.tasks import CARE, MAX_DIFFICULTY, resolve_task
from rulespy.words import counted

if TYPE_CHECKING:
    from calculators.engine.fields import Field, Layout, Values
    from rulespy.fight.shapes import Fight, Fighter
    from rulespy.firefight.tasks import Task


def _move_fields(fight: Fight, fighter: Fighter) -> Layout:
    fields = [
        amount("metres", "Metres"),
        parts.actions_field(fight, fighter),
        Number("cover", "Ends in cover, SP", 0, MAX_SP, default=0, step=5),
    ]
    return fields + ([Checklist("zones", "Crosses", zone_options(fight))] if fight["zones"] else [])


def _move_preview(_: Fight, fighter: Fighter, values: Values) -> Answer:
    left = max(0, metres_limit(fighter, values["actions"]) - fighter["metres"])
    return Answer(f"Stay under {left} m", detail=f"{fighter['metres'] + values['metres']} m this turn")


def _places(values: Values, name: str) -> Values:
    return dict(values, **{name: [int(place) for place in values.get(name, ())]})


def _weapons(fighter: Fighter) -> list[tuple[str, str]]:
    return [(str(place), each["name"]) for place, each in enumerate(fighter["weapons"])]


def _reload_fields(fight: Fight, fighter: Fighter) -> Layout:
    weapon = parts.weapon_field(fighter, guns=True)
    return ([] if weapon.condition else [weapon]) + parts.declaration(fight, fighter)


def _change_fields(fight: Fight, fighter: Fighter) -> Layout:
    now = [str(place) for place, each in enumerate(fighter["weapons"]) if each["in_hand"]]
    held = Checklist("in_hand", "In hand afterwards", _weapons(fighter), default=now)
    return [held, parts.actions_field(fight, fighter)]


def _new_weapon_fields(fight: Fight, _: Fighter) -> Layout:
    fields: list[Field] = [Text("name", "Weapon")]
    for key, shape in WEAPON.entries:
        if key not in ("name", "loaded", "jammed_until"):
            field = field_for(key, shape, shape.blank(), fight)
            fields.append(field.when(shape.condition) if shape.condition else field)
    return fields


def _new_weapon(_: Fight, __: Fighter, values: Values) -> Values:
    return dict(values, name=values["name"] or "Weapon")


def _terms(fighter: Fighter, values: Values) -> Values:
    return check_terms(fighter, values["actions"], values["modifier"], values["dice"])


def _aid_fields(fight: Fight, medic: Fighter) -> Layout:
    patients = others(fight, medic) + [medic]
    mortal = [each["id"] for each in patients if needs_stabilizing(each)]

    def rolls(values: Values) -> bool:
        return values["target"] in mortal

    return [
        pick_fighter("target", "Patient", patients, mortal[0] if mortal else None),
        Choice("care", "Care", [(slug, name) for slug, name, _ in CARE]).when(rolls),
        parts.actions_field(fight, medic),
        other_modifier().when(rolls),
        Dice("dice", "Stabilise d10", lambda values: int(rolls(values)), explodes=True),
    ]


def _aid_preview(fight: Fight, medic: Fighter, values: Values) -> Answer:
    patient = find(fight, values["target"])
    if not needs_stabilizing(patient):
        return Answer("No roll", detail="They have no death saves to end")
    return task_answer(aid_of(medic, patient, values["care"], _terms(medic, values)), "Stabilised")


def _repair(fighter: Fighter, values: Values) -> Task:
    return repair_of(fighter, values["difficulty"], values["duration_die"], _terms(fighter, values))


def _repair_fields(fight: Fight, fighter: Fighter) -> Layout:
    def duration(values: Values) -> int:
        return int(bool(_repair(fighter, values).success))

    return [
        Number("difficulty", "Usual difficulty", 0, MAX_DIFFICULTY, default=15, step=5),
        parts.actions_field(fight, fighter),
        other_modifier(),
        check_die(),
        Die("duration_die", "Duration d6", duration, sides=6, after="dice"),
    ]


def _repair_preview(_: Fight, fighter: Fighter, values: Values) -> Answer:
    task = _repair(fighter, values)
    return task_answer(task, "Holds " + counted(task.turns, "turn") if task.turns else "It works")


def _task_fields(fight: Fight, fighter: Fighter) -> Layout:
    def rolls(values: Values) -> bool:
        return values["difficulty"] is not None

    return [
        Number("difficulty", "Difficulty, if any", 0, MAX_DIFFICULTY, optional=True, step=5),
        parts.actions_field(fight, fighter),
        trait("stat", "Stat").when(rolls),
        trait("skill", "Skill").when(rolls),
        other_modifier().when(rolls),
        Dice("dice", "d10", lambda values: int(rolls(values)), explodes=True),
    ]


def _task_preview(_: Fight, fighter: Fighter, values: Values) -> Answer:
    if values["difficulty"] is None:
        return Answer("No roll", detail="It takes one action")
    given = {name: values[name] for name in ("difficulty", "stat", "skill")}
    return task_answer(resolve_task(**dict(given, **_terms(fighter, values))), "Success")


def _armed(_: Fight, fighter: Fighter) -> bool:
    return bool(fighter["weapons"])


COMMON = [
    Move(
        "move",
        "Move",
        fields=_move_fields,
        preview=_move_preview,
        action=lambda _, __, values: _places(values, "zones"),
    ),
    Move("dodge", "Dodge", fields=parts.declaration),
    Move("aim", "Aim", fields=parts.declaration),
]
RARER = [
    Move("reload", "Reload", fields=_reload_fields, offered=parts.has_gun, fold=parts.MORE),
    Move(
        "change-weapon",
        "Change weapon",
        fields=_change_fields,
        action=lambda _, __, values: _places(values, "in_hand"),
        offered=_armed,
        fold=parts.MORE,
    ),
    Move("aid", "Medical aid", fields=_aid_fields, preview=_aid_preview, fold=parts.MORE),
    Move("repair", "Repair", fields=_repair_fields, preview=_repair_preview, fold=parts.MORE),
    Move("vehicle", "Mount or dismount", fields=parts.declaration, fold=parts.MORE),
    Move("task", "Other task", fields=_task_fields, preview=_task_preview, fold=parts.MORE),
]
WEAPONS = [
    Move("new-weapon", "New weapon", fields=_new_weapon_fields, action=_new_weapon, fold=parts.GEAR),
    Move(
        "discard-weapon",
        "Discard a weapon",
        fields=lambda _, who: [parts.Place("weapon", "Weapon", _weapons(who))],
        offered=_armed,
        fold=parts.GEAR,
    ),
]
