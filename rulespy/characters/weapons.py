"""A weapon apart from any character, as a player's own list keeps it. Rustpnk's are features."""

from __future__ import annotations

from collections.abc import Mapping

from rulespy.characters.building import character_from
from rulespy.characters.character import Character
from rulespy.characters.items import Items
from rulespy.characters.labels import Data
from rulespy.characters.notation import THE_REST, Found, Notation, notation_of
from rulespy.characters.writer import write_part
from rulespy.checks import RulesError


def weapons_of(character: Character) -> list[Data]:
    """The weapons that a character carries."""
    weapons: Data = character.stats[notation_of(character.game).weapon.key]
    return list(weapons)


def write_weapon(game: str, weapon: Mapping[str, object]) -> str:
    """The line that reads back as this weapon, whatever the defaults become."""
    notation = notation_of(game)
    notation.weapon.record.check(weapon, "weapon")
    return f"{write_part(notation, notation.weapon, weapon)}; {THE_REST}"


def read_weapon(game: str, line: str) -> Data:
    """The weapon of a line that `write_weapon` wrote, or of one weapon's clause of a stat line."""
    notation = notation_of(game)
    items = Items(notation, [";" + line]).read()
    if items.errors or items.skipped or [part.sheet for part in items.found.parts] != [notation.weapon]:
        raise RulesError("weapon", (items.errors + ["Needs one weapon."])[0])
    return weapon_from(notation, items.found.parts[0])


def weapon_from(notation: Notation, weapon: Found) -> Data:
    """The weapon that some values come to, or a `RulesError` if it cannot be."""
    holder = Found(notation.sheet)
    holder.parts.append(weapon)
    return weapons_of(character_from(notation, holder, "?", "party", ""))[0]
