"""The choices made before a roll, for the actions whose plain fields would not do."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from calculators.endworld.parts.map_text import LONGEST
from calculators.endworld.parts.rolling import selectors_field
from calculators.engine.fields import Field, Text
from calculators.sheet import action_fields
from calculators.sheet.action_fields import Fields, Fold, Forms, Item
from rulespy.endworld.damage import MECH_ARMOR, PERSONAL_ARMOR, SHIELDS
from rulespy.endworld.fight import attacks, bodies, declaring, gear
from rulespy.endworld.fight.order import next_attack
from rulespy.endworld.fight.state import WEAPON, Fight, Fighter, Part, is_mech
from rulespy.endworld.notation import read_map, read_names
from rulespy.endworld.repair import REPAIR_MINUTES
from rulespy.endworld.targeting import MAX_CALLED
from rulespy.endworld.weapons import MECH_WEAPONS, PERSONAL_WEAPONS
from rulespy.fight.state import find
from rulespy.words import counted, label_of, listed

Ask: TypeAlias = action_fields.Ask[Fight, Fighter]


class _MapText(Text):
    """Part of a sector map as it is typed, which `parse` turns into the action's value."""

    def __init__(self, name: str, label: str, text: str, hint: str, parse: Callable[[str], object]) -> None:
        super().__init__(name, label, longest=LONGEST, hint=hint)
        self.default, self._text, self._parse = parse(text), text, parse

    def read(self, text: str) -> object:  # type: ignore[override]
        super().read(text)
        return self._parse(text)

    def write(self, value: object) -> str:
        return self._text

    def understood(self, text: str) -> str:
        return ""


def _actions(ask: Ask) -> Field | None:
    """The round's first declaration settles how many there are."""
    return None if ask.actor["declared"] else ask.field("actions", ask.actor["actions"])


def _sector(ask: Ask, among: Sequence[Part] | None = None) -> Field | None:
    parts = bodies.parts(ask.actor) if among is None else among
    return ask.pick("sector", [(part["name"], part["name"]) for part in parts])


def _weapon(ask: Ask) -> Field | None:
    options = [(number, each["name"]) for number, each in enumerate(ask.actor["weapons"], 1)]
    return ask.pick("weapon", options, bodies.usual_weapon(ask.actor))


def _aim(ask: Ask, given: attacks.Aiming, *, same_weapon: bool = False) -> list[Item | Fold]:
    held = ask.actor["weapons"]
    ranged = held and not held[min(given["weapon"] or ask.actor["weapon"], len(held)) - 1]["melee"]
    return [
        _weapon if len(held) > 1 and not same_weapon else None,
        "target",
        ask.field("distance", ask.actor["distance"]) if ranged else None,
        None if same_weapon else _actions,
    ]


def _attack(ask: Ask, given: attacks.Attack) -> Fields:
    actor, target, second = ask.actor, find(ask.fight, given["target"]), given["second_shot"]
    body, number = bodies.as_map(target), given["weapon"] or bodies.usual_weapon(actor) or 1
    rapid = any(each["rapid_fire"] for each in actor["weapons"][number - 1 : number])
    facing = given["facing"] if given["facing"] in body.facing else None
    rings = body.rings(facing or body.facing[0])[1 : MAX_CALLED + 1]
    called: list[tuple[object, str]] = [
        (name, f"{name} −{at}") for at, ring in enumerate(rings, 1) for name in ring
    ]
    uncalled: list[tuple[object, str]] = [(None, "None")]
    rare = Fold(
        "Called shot, facing, bonuses",
        ask.pick("facing", [(name, name) for name in body.facing if len(body.facing) > 1]),
        ask.pick("called", uncalled + called, label="Called shot, in dice"),
        "bonus",
        "modifier",
        ask.field("third", actor["third"]),
        "overcharge",
    )
    switches: list[Item | Fold] = [
        ask.field("both_shots", actor["both_shots"]) if rapid and not second else None,
        "flanking" if target["cover"] or target["full_cover"] else None,
        rare,
    ]
    return _aim(ask, given, same_weapon=second) + switches


def _snipe(ask: Ask, given: attacks.Snipe) -> Fields:
    evading = ask.field("modifier", hint="Target evades or is still")
    return _aim(ask, given) + [Fold("Conditions", "bonus", evading, "threshold")]


def _resolve(ask: Ask, _: object) -> Fields:
    if not ask.actor["attacks"]:
        return []
    target = find(ask.fight, next_attack(ask.actor)["target"])
    flanks: list[tuple[object, str]] = [(None, "As declared"), (True, "Yes"), (False, "No")]
    cover = (ask.pick("flanking", flanks), "cover_lost") * (target["cover"] + target["full_cover"] > 0)
    return [Fold("Storyteller's calls", *cover, "granted", "out")]


def _other(ask: Ask, given: declaring.Other) -> Fields:
    task = ask.actor["task"]
    if given["selectors"] is None:
        return [ask.field("what", ""), _actions]
    return [
        ask.field("what", task["what"]),
        selectors_field().as_field("selectors", task["selectors"] or (3, 2)),
        ask.field("threshold", task["threshold"]),
        _actions,
        Fold("Bonus dice, offensive", "bonus", "offensive", "uses"),
    ]


def _scale(ask: Ask, given: declaring.Scale) -> Fields:
    share = ask.field("share", ask.fight["share"])
    return [ask.field("minutes", ask.fight["minutes"]), share] * given["tactical"]


def _damage(ask: Ask, _: object) -> Fields:
    return [_sector, "damage", "armor_piercing", "kinetic" if ask.actor["dampener"] else None, "blast"]


def _system(ask: Ask, *, broken: bool = False) -> Field | None:
    """One of the actor's systems. With `broken`, one that has something wrong, if any has."""
    held = [(sector["name"], each) for sector in bodies.sectors(ask.actor) for each in sector["systems"]]
    options, hurt = [], []
    for number, (where, each) in enumerate(held, 1):
        state = "" if each["triggered"] == "none" else ": " + label_of(each["triggered"])
        options.append((number, f"{each['name']} ({where}){state}"))
        hurt += options[-1:] * bool(broken and (state or each["malfunctions"]))
    return ask.pick("system", hurt or options)


def _haste(ask: Ask) -> Field | None:
    times = [(haste, counted(minutes, "minute")) for haste, minutes in enumerate(REPAIR_MINUTES)]
    return ask.pick("haste", times, label="Time taken")


def _damaged_sector(ask: Ask) -> Field | None:
    body = bodies.sectors(ask.actor)
    return _sector(ask, [each for each in body if each["damage"]] or body)


def _model(ask: Ask, label: str, names: Sequence[str]) -> Field | None:
    options: list[tuple[object, str]] = [(name, name) for name in names]
    return ask.pick("model", options + [(None, "Enter its numbers")], names[0], label=label)


def _where(ask: Ask) -> Field | None:
    names = [part["name"] for part in bodies.parts(ask.actor)]
    return ask.pick("sectors", [(name, name) for name in names], names)


def _add_weapon(ask: Ask, given: gear.AddWeapon) -> Fields:
    body = bodies.sectors(ask.actor)
    model = _model(ask, "Weapon", [each.name for each in (MECH_WEAPONS if body else PERSONAL_WEAPONS)])
    keys = ["skill"] if given["model"] else [key for key, _ in WEAPON.entries]
    numbers = tuple([ask.field(key, "Weapon" if key == "name" else None) for key in keys])
    return (model,) + numbers + (_sector(ask, body), "tech" if body else None)


def _armor(ask: Ask, given: gear.FitArmor) -> Fields:
    mech = is_mech(ask.actor)
    model = _model(ask, "Armor", [name for name, _ in (MECH_ARMOR if mech else PERSONAL_ARMOR)])
    structure = ask.field("structure", 2) if mech or given["model"] is None else None
    return [model, "protection", structure, "failure", "layer", _where]


def _chains(text: str) -> list[list[str]]:
    body = read_map(text)
    return [list(link) for link in body.links] or [list(body.sectors)]


def _map(ask: Ask, given: gear.Map) -> Fields:
    mech, known = ask.actor, [name for chain in given["links"] for name in chain]
    chains = listed(["-".join(link) for link in mech["links"]] or mech["facing"])
    fields = [_MapText("links", "Linked sectors", chains, "Such as Front-Core-Rear, Core-Turret", _chains)]
    for key, label, names, hint in (
        ("facing", "Facing sectors", mech["facing"], "Blank: the first one named"),
        ("edges", "Next to empty space", mech["edges"], "With commas between them"),
    ):
        kept = listed([name for name in names if name in known])
        fields.append(_MapText(key, label, kept, hint, lambda text: read_names(text, known)))
    return fields


def _add_system(ask: Ask, _: object) -> Fields:
    used_for = ask.field("used_for", hint="These rolls lose a die once it is Damaged")
    return [
        ask.field("name", "System"),
        _sector,
        "tech",
        used_for,
        ask.field("thresholds", hint="Blank: by tech level"),
    ]


_SHIELDS = [each[0] for each in SHIELDS]
_MECHANIC = selectors_field("The mechanic's").as_field("selectors", (3, 2))

FORMS: Forms = {
    "attack": _attack,
    "snipe": _snipe,
    "resolve": _resolve,
    "call-off": [],
    "malfunction": [],
    "dodge": [_actions, "bonus"],
    "take-cover": [_actions, "bonus", "full_cover"],
    "restart-shield": [lambda ask: _sector(ask, bodies.shields_down(ask.actor)), _actions],
    "other": _other,
    "scale": _scale,
    "damage": _damage,
    "heal-wound": [lambda ask: _sector(ask, [each for each in ask.actor["zones"] if each["wounds"]]), "by"],
    "stress": [_sector, "kind", "by"],
    "repair-system": [lambda ask: _system(ask, broken=True), _haste, _MECHANIC, "bonus"],
    "repair-sector": [_damaged_sector, _haste, _MECHANIC, "bonus"],
    "add-weapon": _add_weapon,
    "remove-weapon": [_weapon],
    "add-system": _add_system,
    "remove-system": [_system],
    "armor": _armor,
    "shield": [lambda ask: _model(ask, "Shield", _SHIELDS), "shield", "reboot", "blocks", _where],
    "map": _map,
}
