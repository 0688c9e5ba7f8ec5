"""Reading a list of weapons that nobody carries: a table, a Foundry pack, or a line for each."""

from __future__ import annotations

from dataclasses import dataclass

from rulespy.characters.labels import Data
from rulespy.characters.pasted.json_text import is_json
from rulespy.characters.pasted.matching import entry_of
from rulespy.characters.pasted.record import Record
from rulespy.characters.pasted.text import records_in
from rulespy.characters.pasted.vocabulary import Vocabulary, vocabulary_of
from rulespy.characters.stat_lines import MAX_TEXT
from rulespy.characters.weapons import weapon_from
from rulespy.checks import RulesError


@dataclass(frozen=True)
class WeaponList:
    """The weapons of a text, and the phrases of what was left out."""

    weapons: tuple[Data, ...]
    skipped: tuple[str, ...]


def read_weapons(game: str, text: str) -> WeaponList:
    """Every weapon in a text, whoever carries it.

    Raises:
        RulesError: The text is too long, or holds no weapon.
    """
    if not isinstance(text, str) or len(text) > MAX_TEXT:
        raise RulesError("text", f"Takes up to {MAX_TEXT:,} characters.")
    vocabulary = vocabulary_of(game)
    notation, weapons, skipped = vocabulary.notation, [], []
    for record in _records(vocabulary, text):
        items = entry_of(vocabulary, record, 0, {}, any_weapons=True).items
        skipped += items.errors + items.skipped
        for part in [each for each in items.found.parts if each.sheet is notation.weapon]:
            try:
                weapons.append(weapon_from(notation, part))
            except RulesError as error:
                skipped.append(f"{part.name}: {error.message}")
    if not weapons:
        raise RulesError(
            "text", "No weapon was found in this." + "".join([f" {each}" for each in skipped[:1]])
        )
    return WeaponList(tuple(weapons), tuple(skipped))


def _records(vocabulary: Vocabulary, text: str) -> list[Record]:
    if is_json(text):
        return records_in(vocabulary, text)
    # Under a name and a heading, no weapon's name is taken for a character's.
    return records_in(vocabulary, f"Name: List\nSide: party\nWeapons\n{text}")
