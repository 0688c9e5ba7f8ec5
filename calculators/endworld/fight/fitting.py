"""The moves that fit a fighter out: weapons, armor, shields, systems and the sector map."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.endworld.fight.forms import Numbered, sector_field, system_options, weapon_field
from calculators.endworld.map_text import LONGEST
from calculators.endworld.sector_map import draw_map
from calculators.endworld.sectors import TECH_LEVELS
from calculators.engine.answer import Answer
from calculators.engine.fields import Checklist, Choice, Number, Numbers, Switch, Text, amount
from calculators.fight.editing import field_for
from calculators.fight.screen import Move
from rulespy.checks import MAX_AMOUNT, MAX_MODIFIER
from rulespy.endworld.damage import MECH_ARMOR, PERSONAL_ARMOR, SHIELDS
from rulespy.endworld.fight.bodies import parts, systems
from rulespy.endworld.fight.state import FAILURES, USES, WEAPON, is_mech
from rulespy.endworld.notation import read_map
from rulespy.endworld.selectors import MAX_SELECTOR
from rulespy.endworld.weapons import MECH_WEAPONS, PERSONAL_WEAPONS
from rulespy.words import counted, listed

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from calculators.engine.fields import Field, Layout, Values
    from rulespy.endworld.maps import SectorMap
    from rulespy.fight.shapes import Fight, Fighter

_FOLD = "Weapons, armor and sectors"
_OWN = [("custom", "Enter its numbers")]
_ARMOR = dict(MECH_ARMOR + PERSONAL_ARMOR)


def _custom(values: Values) -> bool:
    return bool(values["model"] == "custom")


def _models(label: str, names: list[str], *more: tuple[str, str]) -> Choice:
    return Choice("model", label, [(name, name) for name in names] + _OWN + list(more))


def _weapon_fields(fight: Fight, fighter: Fighter) -> Layout:
    weapons = MECH_WEAPONS if is_mech(fighter) else PERSONAL_WEAPONS
    fields: list[Field] = [_models("Weapon", [each.name for each in weapons])]
    for key, shape in WEAPON.entries:
        field = field_for(key, shape, "Weapon" if key == "name" else shape.blank(), fight)
        fields.append(field if key == "skill" else field.when(_custom))
    if is_mech(fighter):
        fields += [sector_field(parts(fighter)), Choice("tech", "Tech level", TECH_LEVELS)]
    return fields


def _weapon_action(_: Fight, __: Fighter, values: Values) -> dict[str, Any]:
    if _custom(values):
        return {key: values[key] for key in values if key != "model"}
    return dict(
        {key: values[key] for key in ("skill", "sector", "tech") if key in values}, name=values["model"]
    )


def _where(fighter: Fighter) -> Checklist:
    options = [(f"s{at}", part["name"]) for at, part in enumerate(parts(fighter))]
    every = [code for code, _ in options]
    return Checklist("sectors", "On", options or [("none", "No sectors")], default=every)


def _ticked(fighter: Fighter, values: Values) -> list[str]:
    return [part["name"] for at, part in enumerate(parts(fighter)) if f"s{at}" in values["sectors"]]


def _armor_fields(_: Fight, fighter: Fighter) -> Layout:
    names = [name for name, _ in (MECH_ARMOR if is_mech(fighter) else PERSONAL_ARMOR)]
    return [
        _models("Armor", names, ("none", "No armor")),
        Number("protection", "Protection", 0, MAX_SELECTOR, default=2).when(_custom),
        Number("structure", "Structure", 0, MAX_SELECTOR, default=2).when(
            lambda values: _custom(values) or (is_mech(fighter) and values["model"] != "none")
        ),
        Choice("failure", "Armor that fails", FAILURES).when(_custom),
        _where(fighter),
    ]


def _armor_action(_: Fight, fighter: Fighter, values: Values) -> dict[str, Any]:
    action = {key: values[key] for key in ("protection", "structure", "failure")}
    if values["model"] == "none":
        action.update({"protection": None, "structure": 0})
    elif not _custom(values):
        armor = _ARMOR[values["model"]]
        action.update({"protection": armor.protection, "failure": armor.failure})
        action["structure"] = values["structure"] if is_mech(fighter) else armor.structure
    return dict(action, sectors=_ticked(fighter, values))


def _shield_fields(_: Fight, fighter: Fighter) -> Layout:
    return [
        _models("Shield", [name for name, _, _ in SHIELDS], ("none", "No shield")),
        amount("shield", "Protection").when(_custom),
        Number("reboot", "Reboot, rounds", 0, MAX_MODIFIER, default=5).when(_custom),
        Switch("blocks", "Has Block").when(_custom),
        _where(fighter),
    ]


def _shield_action(_: Fight, fighter: Fighter, values: Values) -> dict[str, Any]:
    action = {key: values[key] for key in ("shield", "reboot", "blocks")}
    for name, layers, reboot in SHIELDS:
        if name == values["model"]:
            action = {"shield": layers.shield, "reboot": reboot, "blocks": layers.shield_blocks}
    return dict(action, sectors=_ticked(fighter, values))


def _text(name: str, label: str, default: str, hint: str) -> Text:
    field = Text(name, label, longest=LONGEST, hint=hint)
    field.default = default
    return field


def _system_fields(_: Fight, fighter: Fighter) -> Layout:
    name = Text("name", "Called")
    name.default = "System"
    return [
        name,
        sector_field(parts(fighter)),
        Choice("tech", "Tech level", TECH_LEVELS),
        Choice("used_for", "Used for", USES, hint="These rolls lose a die once it is Damaged"),
        Numbers("thresholds", "Own thresholds", 1, MAX_AMOUNT, most=3, hint="Blank: by tech level"),
    ]


def _map_fields(_: Fight, fighter: Fighter) -> Layout:
    chains = listed([f"{a}-{b}" for a, b in fighter["links"]] or [part["name"] for part in parts(fighter)])
    return [
        _text("links", "Linked sectors", chains, "Such as Front-Core-Rear, Core-Turret"),
        _text("facing", "Facing sectors", listed(fighter["facing"]), "Blank: the first one named"),
        _text("edges", "Next to empty space", listed(fighter["edges"]), "Commas between sectors"),
    ]


def _map(values: Values) -> SectorMap:
    return read_map(values["links"], values["facing"], values["edges"])


def _map_preview(_: Fight, fighter: Fighter, values: Values) -> Answer:
    body = _map(values)
    lost = [part["name"] for part in parts(fighter) if part["name"] not in body.sectors]
    detail = "Removes " + listed(lost) if lost else "New sectors start bare"
    return Answer(counted(len(body.sectors), "sector"), draw_map(body), detail=detail)


def _map_action(_: Fight, __: Fighter, values: Values) -> dict[str, Any]:
    body = _map(values)
    return {key: getattr(body, key) for key in ("sectors", "links", "facing", "edges")}


def _mech(_: Fight, fighter: Fighter) -> bool:
    return is_mech(fighter)


def _fitting(
    name: str,
    label: str,
    fields: Callable[[Fight, Fighter], Layout],
    action: Callable[[Fight, Fighter, Values], dict[str, Any]] | None = None,
    offered: Callable[[Fight, Fighter], object] | None = None,
) -> Move:
    return Move(name, label, fields=fields, action=action, offered=offered, fold=_FOLD)


MOVES = [
    _fitting("weapon", "Fit weapon", _weapon_fields, _weapon_action),
    _fitting("armor", "Fit armor", _armor_fields, _armor_action),
    _fitting("shield", "Fit shield", _shield_fields, _shield_action),
    _fitting("system", "Fit system", _system_fields, offered=_mech),
    Move(
        "map",
        "Sector map",
        fields=_map_fields,
        preview=_map_preview,
        action=_map_action,
        offered=_mech,
        fold=_FOLD,
    ),
    _fitting(
        "remove-weapon",
        "Take off weapon",
        lambda _, who: [weapon_field(who)],
        offered=lambda _, who: who["weapons"],
    ),
    _fitting(
        "remove-system",
        "Take out system",
        lambda _, who: [Numbered("system", "System", system_options(who, lambda _: True))],
        offered=lambda _, who: systems(who),
    ),
]
