"""Writing characters as CSV, which a spreadsheet opens and the table reader reads back the same."""

from __future__ import annotations

from collections.abc import Sequence

from rulespy.characters.character import Character, checked
from rulespy.characters.labels import Data, Label, value_at
from rulespy.characters.notation import Notation, notation_of
from rulespy.characters.pasted.columns import FORMULA_MARKS
from rulespy.characters.writer import write_parts


def write_csv(game: str, characters: Sequence[Character]) -> str:
    """A row for each character and a column for each stat. Weapons and other parts share the last column.

    It begins with a byte order mark, without which Excel misreads names beyond ASCII.
    """
    notation = notation_of(game)
    sheet = notation.sheet
    rows = [["Name", "Side", "Hidden"] + [label.name for label in sheet.own] + ["Gear"]]
    for character in [checked(each) for each in characters]:
        stats: Data = character.stats
        cells = [sheet.by_key["side"].words[character.side], "yes" if character.hidden else ""]
        for label in sheet.own:
            key = label.keys[0]
            cells.append(_text(notation, label, value_at(stats, key)) if sheet.shown(stats, key) else "")
        name = "'" * (character.name[0] in FORMULA_MARKS) + character.name
        rows.append([name] + cells + [write_parts(notation, stats)])
    return "\ufeff" + "".join([",".join([_cell(each) for each in row]) + "\r\n" for row in rows])


def _text(notation: Notation, label: Label, value: Data) -> str:
    if value is True or value is False:
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(value) if label.choice else notation.joiner.join([str(each) for each in value])
    return "" if value is None else str(value)


def _cell(text: str) -> str:
    is_plain = text.replace(" ", "").replace("-", "").isalpha() or text.lstrip("-").isdigit() or not text
    return text if is_plain and len(text.encode()) == len(text) else '"' + text.replace('"', '""') + '"'
