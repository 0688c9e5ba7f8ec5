"""Roanapur Quest's stat lines."""

from __future__ import annotations

import re

from rulespy import reading
from rulespy.characters.labels import StatLabels, phrase
from rulespy.characters.notation import EXTRA, SIDE_NAMES, Found, Notation, lend_skill
from rulespy.roanapur.fight.rules import RULES
from rulespy.roanapur.fight.state import WEAPON, dots

_FILLED, _EMPTY = "●•⬤", "○◦"
_DAMAGE = re.compile(r"^(\(?)(str\+|strength\+)?\+?(\d+)([lb]?)([,)]*)$")
_KINDS = {"l": ", lethal", "b": ", bashing", "": ""}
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

    def reword(self, clause: str) -> str:
        """Dots become numbers, and damage such as `4L` or `Str+1B` gains its labels."""
        words = _counted(clause).replace(" + ", "+").split(" ")
        for at, word in enumerate(words):
            found = _DAMAGE.match(reading.lower(word[:20]))
            if found:
                opening, strength, number, kind, closing = [found.group(each) or "" for each in range(1, 6)]
                labelled = phrase(words[at - 1]) in ("damage", "dmg")
                if kind or (strength and labelled):
                    more = _KINDS[kind] + ", adds Strength" * bool(strength)
                    words[at] = opening + "damage " * (not labelled) + number + more + closing
        return " ".join(words)

    def assume(self, found: Found) -> None:
        for weapon in found.parts:
            by_hand = any(word in _HAND_WEAPONS for word in phrase(weapon.name).split(" "))
            lend_skill(found, weapon, "ability", "melee" if by_hand else "firearms")


def _counted(clause: str) -> str:
    """With each run of dots as its number. Lone bullets among numbers only part the items."""
    marked = clause
    for marks, mark in ((_FILLED, "●"), (_EMPTY, "○")):
        for each in marks:
            marked = marked.replace(each, mark)
    is_dotted = "●" in clause or "●●" in marked or "○" in marked
    if not is_dotted and ("●" not in marked or any(digit in clause for digit in reading.DIGITS)):
        return clause
    pieces: list[str] = []
    filled: int | None = None
    for character in marked + "\n":
        if character in "●○":
            filled = (filled or 0) + (character == "●")
        elif filled is None:
            pieces.append(character)
        elif character != " ":
            # A number after the dots says the same, and a bullet before any label says nothing.
            is_value = character not in reading.DIGITS and any(each != " " for each in pieces[-3:])
            pieces.append((f" {filled} " if is_value else " ") + character)
            filled = None
    return "".join(pieces[:-1]) + pieces[-1][:-1]


NOTATION = _Notation(RULES, _STATS)
