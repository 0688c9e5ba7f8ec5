"""Firefight's stat lines."""

from __future__ import annotations

from rulespy import reading
from rulespy.characters.items import Items
from rulespy.characters.labels import Data, StatLabels, by_place, phrase
from rulespy.characters.notation import EXTRA, SIDE_NAMES, Found, Notation, lend_skill
from rulespy.characters.tokens import quoted
from rulespy.fight.shapes import OneOf
from rulespy.firefight.fight.rules import RULES
from rulespy.firefight.fight.state import PLACES, WEAPON, trait
from rulespy.firefight.weapon_line import read_rof, read_weapon
from rulespy.validate import RulesError
from rulespy.words import label_of

_PLACES = [place for place, _ in PLACES]
# What a weapon's type code, or else a word of its name, says of its skill and its kind.
_TYPES = (
    ("smg", "submachinegun", "automatic", "smg submachinegun submachine"),
    ("sht", "rifle", "gun", "shotgun shg"),
    ("rif", "rifle", "gun", "rifle carbine"),
    ("hvy", "heavy_weapons", "gun", "launcher cannon machinegun"),
    ("mono", "skills.melee", "monoblade", "monoblade monoknife monokatana"),
    ("edged", "skills.melee", "blade", "knife blade sword katana machete axe dagger cleaver"),
    ("mel", "skills.melee", "melee", "club bat baton pipe hammer crowbar knuckles wrench"),
    ("p", "handgun", "gun", "pistol handgun revolver"),
)
_OTHER_CODES = {"shg": "sht", "melee": "mel"}
_SKILLS = ("handgun", "submachinegun", "rifle", "heavy_weapons")
_GARMENTS = (("helmet", "head"), ("vest", "torso"), ("jacket coat", "torso arms"), ("pants trousers", "legs"))
# Self-loading guns are listed with a ROF of up to 4.
_LEAST_AUTOMATIC = 5

_WEAPON = StatLabels(
    WEAPON,
    [
        ("damage", "damage", "dmg", "dice"),
        ("skill", "skill"),
        ("accuracy", "accuracy", "WA", "acc"),
        ("range", "range"),
        ("rof", "ROF", "rate of fire"),
        ("shots", "shots", "rounds", "load", "RNDS", "magazine", "mag", "clip", "ammo"),
        ("ap", "AP"),
        ("in_hand", "in hand"),
        ("reliability", "reliability", "rel"),
        ("reliability=very-reliable", "very reliable", "VR", "rel VR", "reliability VR"),
        ("reliability=standard", "standard", "ST", "rel ST", "reliability ST"),
        ("reliability=unreliable", "unreliable", "UR", "rel UR", "reliability UR"),
        ("kind=automatic", "automatic", "auto", "full auto"),
        ("type", "type"),
    ],
    key="weapons",
    bare=("kind", "sights"),
    worn=("loaded", "jammed_until"),
    extra=[("type", OneOf("Type", [(row[0], row[0]) for row in _TYPES]))],
    readers={"rof": read_rof},
)
_STATS = StatLabels(
    RULES.stats,
    SIDE_NAMES
    + [
        row + tuple([name[:-3] for name in row[1:] if name.endswith(" SP")])
        for row in by_place("armor", _PLACES, "SP", "armor", "armour", "armor SP", "armour SP")
    ]
    + by_place("hard_layer", _PLACES, "hard layer")
    + [
        (" ".join(["armor." + place for place in _PLACES[1:]]), "body SP", "body armor", "body armour"),
        ("ref", "REF", "Reflexes"),
        ("body", "BODY", "BT", "BOD", "Body type"),
        ("move", "MA", "MOVE", "Movement"),
        ("awareness", "Awareness", "Awareness/Notice", "Notice", "Perception"),
        ("encumbrance", "Encumbrance", "EV"),
        ("initiative_modifier", "Initiative bonus", "Combat Sense"),
        ("skills.dodge", "Dodge", "Dodge/Escape", "Dodge and Escape", "Evasion"),
        ("skills.brawling", "Brawling", "Brawl"),
        ("skills.martial_art", "Martial art", "Martial arts"),
        ("skills.medical", "Medical skill", "Medical", "First Aid", "Medtech"),
        ("skills.repair", "Repair skill", "Repair", "Weaponsmith"),
        ("handgun", "Handgun", "Handguns"),
        ("submachinegun", "Submachinegun", "Submachine gun", "SMG"),
        ("rifle", "Rifle", "Rifles", "Shoulder arms"),
    ],
    parts=[_WEAPON],
    extra=list(EXTRA) + [(key, trait(label_of(key))) for key in _SKILLS],
)


class _Notation(Notation):
    skills = _SKILLS
    nouns = ("gun", "blade", "monoblade", "laser", "smartgun", "auto", "automatic", "standard")

    def reword(self, clause: str) -> str:
        """Label a weapon's numbers that stand by position, and say what a garment's SP covers."""
        said = phrase(clause)
        if said.startswith("head 1 torso 2 4"):
            return f"({clause})"
        if " sp" in said:
            return ",".join([_covered(each) for each in clause.split(",")])
        return self._labelled(clause) if "d6" in said or "d10" in said else clause

    def _labelled(self, clause: str) -> str:
        scan = Items(self, [clause], reword=False)
        for at, token in enumerate(scan.tokens):
            if token.text.isalpha() and scan.item_at(at, _WEAPON, valued=True):
                return clause
        try:
            line = read_weapon(clause.strip(" *-|").replace("**", ""))
        except RulesError:
            return clause
        bracketed = reading.items(reading.lower(clause.partition("(")[2]), ",()")
        is_within = clause.find("(") in range(len(clause) - len(clause.lstrip(" *-|")) + len(line.name) + 3)
        if not line.name or not (line.type or line.shots or is_within):
            return clause
        codes = [_OTHER_CODES.get(each, each) for each in [line.type] + bracketed]
        code = [each for each in codes if each in [row[0] for row in _TYPES]] + [""]
        values = (
            ("damage", str(line.damage).replace(" AP", ", AP")),
            ("type", code[0] or None),
            ("accuracy", line.accuracy),
            ("shots", line.shots),
            ("ROF", line.rof),
            ("range", line.range),
            ("", line.reliability),
        )
        items = [f"{label} {value}" for label, value in values if value is not None]
        return ", ".join([";" + quoted(line.name.rpartition(":")[2].strip())] + items) + ";"

    def assume(self, found: Found) -> None:
        if not found.parts and "handgun" in found.values() and "unarmed" not in found.values():
            found.parts.append(Found(_WEAPON, WEAPON.blank()["name"]))
        for weapon in found.parts:
            values, words = weapon.values(), phrase(weapon.name).split(" ")
            typed = [row for row in _TYPES if row[0] == values.get("type")]
            named = [row for row in _TYPES if any(word in words for word in row[3].split(" "))]
            if typed and named and typed[0][1] == named[0][1]:
                typed = []
            _, skill, kind, _ = (typed + named + [_TYPES[-1]])[0]
            if values.get("rof", 0) >= _LEAST_AUTOMATIC:
                kind = "automatic"
            elif kind != "automatic" and ("rof" in values or "shots" in values):
                kind = "gun"
            weapon.assumed["kind"] = kind
            by_hand = values.get("kind", kind) not in ("gun", "automatic")
            lend_skill(found, weapon, "skill", "skills.melee" if by_hand else skill)

    def finish_action(self, found: Found, action: Data) -> None:
        for weapon in action.get("weapons", ()):
            weapon["loaded"] = weapon["shots"]

    def tidy(self, stats: Data) -> None:
        for place in _PLACES:
            if stats["armor"][place] == [0]:
                stats["armor"][place], stats["hard_layer"][place] = [], 0


def _covered(item: str) -> str:
    """`Armor jacket (SP 14)` as the SP of the torso and the arms."""
    words = reading.items(phrase(item), "[]=*")
    if words[-2:-1] == ["sp"]:
        for garments, places in _GARMENTS:
            if any(word in words for word in garments.split(" ")):
                return ", ".join([f" {place} SP {words[-1]}" for place in places.split(" ")])
    return item


NOTATION = _Notation(RULES, _STATS)
