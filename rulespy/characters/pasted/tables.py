"""Tables: a character to a row or to a column, a list of weapons or armour, or one character's numbers."""

from __future__ import annotations

from collections.abc import Sequence

from rulespy import reading
from rulespy.characters.labels import phrase
from rulespy.characters.notation import THE_REST
from rulespy.characters.pasted.armor import places_in
from rulespy.characters.pasted.cells import SEPARATORS, cells_by_column, cells_of, headings_of
from rulespy.characters.pasted.fields import fields_in, is_empty, is_number, known_words, read_cell, read_line
from rulespy.characters.pasted.markup import Line
from rulespy.characters.pasted.record import WEAPON, Record, named
from rulespy.characters.pasted.vocabulary import (
    ARMOR,
    COUNT_LABELS,
    KIND_LABELS,
    NAME_LABELS,
    SECTIONS,
    WEAPONS,
    Vocabulary,
    phrases,
)
from rulespy.characters.stat_lines import count_after, count_before
from rulespy.characters.tokens import quoted

# A spreadsheet takes a cell that begins with one of these for a formula, unless an apostrophe comes first.
FORMULA_MARKS = "=+-@\t\r'"
_VALUES = phrases("level, lvl, rank, ranks, dots, rating, value, score, points, base, sp, total, current")
_LISTED = phrases("skill, skills, stat, stats, attribute, attributes, ability, trait, location, label")
_OTHER_ROWS = phrases("total, totals, sum, average, mean, modified, mod, max, temp, current, boosted")
_OWNERS = phrases("owner, carried by, wielder, character, who")
_COVERS = phrases("covers, coverage, location, locations, area")
_ROUNDS = phrases("shots, rounds, rnds, load, clip, mag, magazine")
_MOST_COLUMNS = 200


class Table:
    """What a table holds.

    Attributes:
        end: The place of the line after it.
        characters: A record for each character that it lists.
        own: What it says of the character whose block it stands in.
        owned: The weapons of characters that it names, each under their name.
    """

    def __init__(self, end: int) -> None:
        self.end = end
        self.characters: list[Record] = []
        self.own = Record()
        self.owned: list[Record] = []


def table_at(vocabulary: Vocabulary, lines: Sequence[Line], at: int) -> Table | None:
    """The table whose heading is this line, if it is one."""
    line = lines[at]
    if at + 1 == len(lines) or THE_REST in line.text:
        return None
    for separator in [each for each in SEPARATORS if each in line.text]:
        cells = cells_of(line, separator)
        if " " in separator and ("=" in line.text or ":" in line.text):
            return None
        if len(cells) < 2 or len(cells) > _MOST_COLUMNS or any(is_number(cell) for cell in cells[1:]):
            continue
        cells = headings_of(vocabulary, cells) if separator == " " else cells
        columns = _Columns(vocabulary, cells)
        table = _in_rows(columns, lines, at, separator) if columns.is_heading(separator) else None
        table = table or _in_columns(vocabulary, lines, at, separator)
        if table:
            return table
    return None


class _Columns:
    """A table's headings, and what they make of a row."""

    def __init__(self, vocabulary: Vocabulary, headings: Sequence[str]) -> None:
        self.vocabulary = vocabulary
        self.headings = list(headings)
        self.said = said = [known_words(vocabulary, heading) for heading in headings]
        for at, each in enumerate(said):
            if each == "ammo" and [other for other in said if other in _ROUNDS]:
                # Beside a count of rounds, it is the calibre.
                said[at] = ""
        self.numeric = [at for at, each in enumerate(said) if self._takes_number(each)]
        self.first = first = ([each for each in said if each] + [""])[0]
        self._stats = [each for each in said if vocabulary.is_stat(each) and each not in ("kind", "weapon")]
        self._arms = [each for each in said if vocabulary.is_weapon_label(each) and each != "type"]
        self.lists_values = (first in _LISTED or first in ("name", "")) and any(
            each in _VALUES for each in said
        )
        self.lists_values &= all(each in _LISTED + _VALUES for each in self._stats + self._arms)
        self.lists_values &= first in _LISTED or "sp" not in said
        is_part = first in vocabulary.part_words or SECTIONS.get(first) in (WEAPONS, ARMOR)
        if vocabulary.stat(first):
            is_part = SECTIONS.get(first) == ARMOR and not set(said) & set(NAME_LABELS)
        is_owned = "weapon" in said and bool(self._arms) and not self._stats
        parts = [first] * is_part + ["weapon"] * is_owned
        names = [said.index(each) for each in parts + NAME_LABELS if each in said]
        self.name_at = names[0] if names else -1
        # The order in which a row is read, and for each column of weapons' names, those of their values.
        self._order: list[int] = []
        self._weapons_at: dict[int, list[int]] = {}

    def _takes_number(self, said: str) -> bool:
        vocabulary = self.vocabulary
        return bool(vocabulary.stat(said) or said in vocabulary.weapon_labels) and said not in SECTIONS

    def is_heading(self, separator: str) -> bool:
        vocabulary = self.vocabulary
        known = [each for each in self.said if vocabulary.is_label(each) or each in SECTIONS]
        if any(":" in heading.rstrip(":") for heading in self.headings):
            return False
        for heading in [each for each in self.headings if each[-1:].isdigit()]:
            if vocabulary.stat(phrase(heading.rstrip(reading.DIGITS))) and self.name_at < 0:
                return False
        if self.lists_values:
            return True
        is_few = len(self.numeric) + (self.name_at >= 0) < 2 and len(known) < 4
        if separator == " " and (is_few or 3 * len(known) < 2 * len(self.said)):
            return False
        has_list = self.name_at >= 0 and any(each in SECTIONS or each in COUNT_LABELS for each in self.said)
        return bool(self._stats or self._arms or has_list)

    def fits(self, cells: Sequence[str]) -> bool:
        """Whether a row has numbers, or nothing, wherever its heading calls for one."""
        given = [cells[at] for at in self.numeric if at < len(cells) and not is_empty(cells[at])]
        return all(is_number(cell) or "+" in cell for cell in given)

    def with_name_column(self) -> _Columns:
        return _Columns(self.vocabulary, [""] + self.headings)

    def read(self, rows: list[list[str]], table: Table) -> None:
        if self.lists_values:
            self._read_values(rows, table.own)
            return
        if self.name_at < 0:
            texts = [
                at for at in range(len(self.said)) if at not in self.numeric and self._holds_names(rows, at)
            ]
            self.name_at = (texts + [-1])[0]
        kind = self._kind(rows)
        self._order = list(range(len(self.said)))
        if not kind:
            self._put_weapons_last()
        for cells in rows:
            cells = cells + [""] * (len(self.said) - len(cells))
            name = cells[self.name_at] if self.name_at >= 0 else ""
            if len([cell for cell in cells if cell]) < 2 and name:
                table.own.left_out.append(f"{name} (its row has no values)")
            elif kind == WEAPONS:
                self._read_weapon(name, cells, table)
            elif kind == ARMOR:
                self._read_armor(name, cells, table.own)
            elif kind:
                items = [
                    f"{said} {cell}"
                    for said, cell in zip(self.said, cells)
                    if cell != name and not is_empty(cell)
                ]
                table.own.clauses.append(", ".join([f"{kind} {quoted(name)}"] + items))
            else:
                self._read_character(name, cells, table)

    def _put_weapons_last(self) -> None:
        """Read each weapon's name and then its values, wherever their columns stand among the stats."""
        vocabulary, said = self.vocabulary, self.said
        values = [at for at, each in enumerate(said) if each in self._arms and not vocabulary.is_stat(each)]
        names = [at for at, each in enumerate(said) if each in ("weapon", "feature")]
        if values and not names:
            # An empty column stands for the name.
            names, self.said, self.headings = [len(said)], said + ["weapon"], self.headings + [""]
        self._weapons_at = {at: [] for at in names if values}
        for at in values:
            number = "".join([each for each in self.headings[at] if each.isdigit()])
            same = [each for each in names if number and number in self.headings[each]]
            before = [each for each in names if each < at]
            self._weapons_at[(same + before[-1:] + names)[0]].append(at)
        last = [at for name in sorted(self._weapons_at) for at in [name] + self._weapons_at[name]]
        self._order = [at for at in self._order if at not in last] + last

    def _holds_names(self, rows: list[list[str]], at: int) -> bool:
        said, cells = self.said[at], [row[at] for row in rows if at < len(row) and row[at]]
        is_free = not self.vocabulary.is_label(said) or said in ("player", "location", "type")
        is_free = is_free and said not in SECTIONS and not any(each < at for each in self.numeric)
        return is_free and bool(cells) and not all(is_number(cell) for cell in cells)

    def _kind(self, rows: list[list[str]]) -> str:
        """What a row is: a weapon, armour, a part with a word of its own, or else a character."""
        vocabulary, said = self.vocabulary, self.said[self.name_at] if self.name_at >= 0 else ""
        if said in vocabulary.part_words:
            return said
        if SECTIONS.get(said) in (WEAPONS, ARMOR):
            return SECTIONS[said]
        names = [phrase(row[self.name_at]) for row in rows if 0 <= self.name_at < len(row)]
        only_armor = all(self._is_armor(each) or each in ("ev", "encumbrance") for each in self._stats)
        if only_armor and self._stats and any(vocabulary.is_garment(name) for name in names):
            return ARMOR
        own = [
            each for each in self._stats if each not in vocabulary.weapon_others and each not in self._arms
        ]
        return WEAPONS if self._arms and not own and "weapon" not in self.said else ""

    def _is_armor(self, said: str) -> bool:
        label = self.vocabulary.stat(said)
        return bool(label and label.keys[0].startswith(self.vocabulary.armor_key + "."))

    def _read_cells(self, cells: list[str], record: Record, *, but: int = -1) -> None:
        for at, cell in [(at, cells[at]) for at in self._order]:
            if at in self._weapons_at and not cell and any(cells[each] for each in self._weapons_at[at]):
                record.rows.append([named("Weapon", WEAPON)])
            if not cell or at in (self.name_at, but):
                continue
            if cell.endswith(THE_REST):
                record.clauses.append(";" + cell)
            else:
                read_cell(self.vocabulary, record, self.said[at], cell, self.headings[at])

    def _read_weapon(self, name: str, cells: list[str], table: Table) -> None:
        owners = [at for at, said in enumerate(self.said) if said in _OWNERS and at != self.name_at]
        owners += [at for at, said in enumerate(self.said) if said == "name" and at != self.name_at]
        weapon = Record(cells[owners[0]] if owners else "")
        weapon.rows.append([named(name, WEAPON)])
        self._read_cells(cells, weapon, but=(owners + [-1])[0])
        weapon.rows = [[field for row in weapon.rows for field in row]]
        if owners:
            weapon.name = weapon.name or "".join([each.name for each in table.owned[-1:]])
            table.owned.append(weapon)
        else:
            table.own.absorb(weapon)

    def _read_armor(self, name: str, cells: list[str], record: Record) -> None:
        values, places, more = [], [], []
        for said, cell in zip(self.said, cells):
            if said in _COVERS:
                places.append(f" ({cell})")
            elif self._is_armor(said) and is_number(cell):
                values.append(f"{said} {cell}")
            elif cell != name and not is_empty(cell):
                more.append(f", {said} {cell}")
        read_line(self.vocabulary, record, f"Armor: {name}: " + ", ".join(values) + "".join(places + more))

    def _read_character(self, name: str, cells: list[str], table: Table) -> None:
        said, is_written = phrase(name), any(cell.endswith(THE_REST) for cell in cells)
        by_place = all(places_in(self.vocabulary, each) for each in self._stats) and len(self._stats) > 1
        record = Record()
        if is_written or not (
            said in _OTHER_ROWS or (by_place and self.said[self.name_at] not in NAME_LABELS)
        ):
            self._read_cells(cells, record)
        elif by_place and (not said or self._is_armor(said)):
            pairs = [
                f"{each} {said or 'armor'} {cell}" for each, cell in zip(self.said, cells) if is_number(cell)
            ]
            record.rows.append(fields_in(self.vocabulary, ", ".join(pairs)))
            name = ""
        else:
            table.own.left_out.append(" ".join(cells).strip())
            return
        if name and (is_written or said not in _VALUES):
            record.name = name[1:] if name[0] == "'" and name[1:2] in FORMULA_MARKS else name
            if not (is_written or record.count):
                record.count, record.name = count_before(reading.tidy(record.name.replace("\0", "")))
            if not (is_written or record.count):
                record.count, record.name = count_after(record.name)
            table.characters.append(record)
        elif table.characters and record.rows and record.rows[0][0].names == WEAPON:
            table.characters[-1].absorb(record)
        elif table.characters or table.own.rows:
            table.own.left_out.append(" ".join(cells).strip() + " (its row has no name)")
        else:
            table.own.absorb(record)

    def _read_values(self, rows: list[list[str]], record: Record) -> None:
        """A label and its number to a row, as in a list of skills. Several lists may stand side by side."""
        starts = [at for at, said in enumerate(self.said) if said == self.first] if self.said[0] else [0]
        for start, end in zip(starts, starts[1:] + [len(self.said)]):
            within = self.said[start:end]
            for word in [each for each in _VALUES if each in within][:1]:
                at = start + within.index(word)
                is_total = word == "total" or (word == "base" and "total" not in within)
                suffix = " total" if is_total else " SP" if word == "sp" else ""
                for cells in [row for row in rows if at < len(row) and not is_empty(row[at])]:
                    read_line(self.vocabulary, record, f"{cells[start]}{suffix}: {cells[at]}")


def _in_rows(columns: _Columns, lines: Sequence[Line], at: int, separator: str) -> Table | None:
    heading, table = lines[at], Table(at + 1)
    first = cells_of(lines[at + 1], separator)
    if columns.name_at < 0 and len(first) > len(columns.said) and not is_number(first[0]):
        columns = columns.with_name_column()
    rows: list[list[str]] = []
    for end in range(at + 1, len(lines)):
        line = lines[end]
        cells = _row(columns, heading, line, separator)
        if line.text == heading.text:
            # The heading again, as on a new page.
            pass
        elif _is_heading(columns.vocabulary, line, separator):
            break
        elif cells is not None and len(cells) > len(columns.said):
            table.own.left_out.append(f"{reading.tidy(line.text)} (it has more cells than the heading)")
        elif cells is not None:
            rows.append(cells)
        else:
            after = _row(columns, heading, lines[end + 1], separator) if end + 1 < len(lines) else None
            if not after or len(after) < 2 or not columns.fits(after) or columns.name_at < 0:
                break
            table.own.left_out.append(reading.tidy(line.text))
        table.end = end + 1
    has_numbers = any(is_number(cell) for row in rows for cell in row)
    if not rows or not (has_numbers or (columns.name_at >= 0 and separator != " ")):
        return None
    columns.read(rows, table)
    return table


def _is_heading(vocabulary: Vocabulary, line: Line, separator: str) -> bool:
    """Whether a line within a table begins another."""
    cells = cells_of(line, separator)
    if len(cells) < 2 or any(is_number(cell) for cell in cells) or cells[-1].endswith(THE_REST):
        return False
    columns = _Columns(vocabulary, cells)
    return columns.lists_values or len(columns.numeric) + (columns.name_at >= 0) > 1


def _row(columns: _Columns, heading: Line, line: Line, separator: str) -> list[str] | None:
    """A line's cells, or None if it is no row of this table."""
    if separator not in line.raw or line.level:
        return None
    cells, width = cells_of(line, separator), len(columns.said)
    if separator == "  " and len(cells) != width:
        cells = cells_by_column(heading, line) or _spaced(columns, cells_of(line, " "))
    elif separator == " " and not (columns.lists_values and len(cells) <= width):
        cells = _spaced(columns, cells)
    if not cells or (" " in separator and not any(is_number(cell) for cell in cells)):
        return None
    is_full = line.raw.count(separator) >= heading.raw.count(separator) and " " not in separator
    is_full = is_full and not (line.apart and columns.name_at < 0 and not columns.fits(cells))
    is_text = cells[0].partition(":")[2].strip() and not cells[-1].endswith(THE_REST)
    return cells if (is_full or columns.fits(cells)) and not (is_text and not columns.fits(cells)) else None


def _spaced(columns: _Columns, words: list[str]) -> list[str]:
    """The cells of a row with only spaces in it. Spare words are the name's, or else the last column's."""
    width = len(columns.said)
    spare = len(words) - width
    has_name = 0 not in columns.numeric and not is_number(words[0])
    for size in range(spare + 1 if has_name else 1, 0, -1) if spare >= 0 else ():
        cells = (
            [" ".join(words[:size])] + words[size : size + width - 2] + [" ".join(words[size + width - 2 :])]
        )
        is_last_whole = size == spare + 1 or not (width - 1 in columns.numeric or is_number(cells[-1]))
        # A small number at a name's end is more likely a cell too many.
        is_name_whole = size == 1 or not reading.is_digits(words[size - 1]) or 1 not in columns.numeric
        if columns.fits(cells) and is_last_whole and is_name_whole:
            return cells
    return []


def _in_columns(vocabulary: Vocabulary, lines: Sequence[Line], at: int, separator: str) -> Table | None:
    """A table with its labels down the first column is turned, and read as any other."""
    rows = [cells_of(lines[at], separator)]
    margin = min([index for index, cell in enumerate(rows[0]) if cell])
    margin -= phrase(rows[0][margin]) not in NAME_LABELS + _LISTED and margin > 0
    names = [phrase(cell) for cell in rows[0][margin + 1 :] if cell]
    if len(names) < 2 or any(
        name in _VALUES + NAME_LABELS + KIND_LABELS or vocabulary.takes_number(name) for name in names
    ):
        return None
    if separator == " " and (phrase(rows[0][0]) != "name" or "[" in lines[at].text):
        return None
    end = at + 1
    while end < len(lines) and separator in lines[end].raw:
        rows.append(cells_of(lines[end], separator))
        end += 1
        if " " in separator and len(rows[-1]) != len(rows[0]):
            rows[-1] = cells_by_column(lines[at], lines[end - 1])
        if not margin < len(rows[-1]) <= len(rows[0]):
            rows, end = rows[:-1], end - 1
            break
    headings = [row[margin] for row in rows]
    if (
        not any(phrase(each) in NAME_LABELS for each in headings)
        and SECTIONS.get(phrase(headings[0])) != WEAPONS
    ):
        headings[0] = "Name"
    columns = _Columns(vocabulary, headings)
    turned = [[(row + [""] * index)[index] for row in rows] for index in range(margin + 1, len(rows[0]))]
    if not any(is_number(cells[index]) for cells in turned for index in columns.numeric):
        return None
    table = Table(end)
    columns.read([cells for cells in turned if any(cells)], table)
    return table
