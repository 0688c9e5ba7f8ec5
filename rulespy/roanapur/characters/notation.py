"""Roanapur Quest's stat lines."""

from __future__ import annotations

from rulespy.characters.labels import StatLabels, phrase
from rulespy.characters.notation import EXTRA, SIDE_NAMES, Found, Notation, lend_skill
from rulespy.roanapur.fight.rules import RULES
from rulespy.roanapur.fight.state import WEAPON, dots

_HAND_WEAPONS = ("knife", "sword", "machete", "katana", "axe", "club", "bat", "pipe", "baton", "cleaver")

_WEAPON = StatLabels(
    WEAPON,
    [
        ("ability", "skill", "ability"),
        ("accuracy", "accuracy", "acc"),
        ("damage", "damage", "dmg"),
        ("attribute", "uses"),
        ("adds_strength", "adds Strength"),
        ("adds_strength=full", "adds Strength", "plus Strength"),
        ("style", "style dice"),
        ("unsoakable", "unsoakable"),
        ("ignores_cover", "ignores cover"),
    ],
    key="weapons",
    bare=("kind", "effects"),
)
_STATS = StatLabels(
    RULES.stats,
    SIDE_NAMES
    + [
        ("strength", "Strength", "Str"),
        ("dexterity", "Dexterity", "Dex"),
        ("stamina", "Stamina", "Sta", "Stam"),
        ("wits", "Wits", "Wit"),
        ("composure", "Composure", "Com", "Comp"),
        ("resolve", "Resolve", "Res"),
        ("manipulation", "Manipulation", "Man", "Manip"),
        ("soak.armor_bashing soak.armor_lethal", "Armor", "Armour"),
        ("soak.armor_bashing", "Bashing armor", "Armor bashing", "Bashing armour"),
        ("soak.armor_lethal", "Lethal armor", "Armor lethal", "Lethal armour"),
        ("melee", "Melee", "Weaponry"),
    ],
    parts=[_WEAPON],
    extra=list(EXTRA) + [("firearms", dots("Firearms")), ("melee", dots("Melee"))],
)


class _Notation(Notation):
    skills = ("firearms", "melee")

    def assume(self, found: Found) -> None:
        for weapon in found.parts:
            lend_skill(found, weapon, "ability", skill_for(weapon))


def skill_for(weapon: Found) -> str:
    """The key of the skill that a weapon is used with, by its name or by its adding Strength."""
    by_hand = any(word in _HAND_WEAPONS for word in phrase(weapon.name).split(" "))
    return "melee" if by_hand or weapon.values().get("adds_strength") == "full" else "firearms"


NOTATION = _Notation(RULES, _STATS)
