"""Cutting a table's row into cells."""

from __future__ import annotations

from collections.abc import Sequence

from rulespy import reading
from rulespy.characters.labels import phrase
from rulespy.characters.pasted.fields import UNITS
from rulespy.characters.pasted.markup import Line
from rulespy.characters.pasted.vocabulary import Vocabulary

# Surest first. Two spaces stand for any wider gap.
SEPARATORS = ("\t", "|", ";", ",", "  ", " ")


def cells_of(line: Line, separator: str) -> list[str]:
    """A row's cells, each in its place. Empty ones at the end are dropped."""
    if separator == " ":
        return _words(line.text)
    if separator == "  ":
        return [cell.strip() for cell in line.text.split("  ") if cell.strip()]
    if separator == "|":
        text = line.text.replace("\\|", "/")
        cells = [cell.strip(' *_"') for cell in (text[1:] if text[:1] == "|" else text).split("|")]
    else:
        is_marked = "**" in line.raw or len(line.raw.encode()) != len(line.raw)
        cells = split_quoted(line.text if is_marked and '"' not in line.raw else line.raw, separator)
    while cells and not cells[-1]:
        cells.pop()
    return cells


def split_quoted(row: str, separator: str) -> list[str]:
    """The cells of a spreadsheet's row. One in quotes may hold anything, and doubles its own quotes."""
    if '"' not in row:
        return [cell.strip() for cell in row.split(separator)]
    cells: list[str] = []
    held: list[str] = []
    is_open = False
    for piece in row.split(separator):
        held.append(piece)
        if is_open or piece.lstrip(" ").startswith('"'):
            is_open = is_open != bool(piece.count('"') % 2)
        if not is_open:
            cell, held = separator.join(held).strip(), []
            is_quoted = len(cell) > 1 and cell[0] == '"' == cell[-1]
            cells.append(cell[1:-1].replace('""', '"').strip() if is_quoted else cell)
    return cells + [cell.strip() for cell in held]


def headings_of(vocabulary: Vocabulary, words: Sequence[str]) -> list[str]:
    """The headings of a row that has only spaces between them. A label of several words stays whole."""
    headings, at = [], 0
    while at < len(words):
        sizes = [size for size in (3, 2) if vocabulary.is_label(phrase(" ".join(words[at : at + size])))]
        size = (sizes + [1])[0]
        headings.append(" ".join(words[at : at + size]))
        at += size
    return headings


def cells_by_column(heading: Line, line: Line) -> list[str]:
    """The cells of a row that is lined up with spaces under its heading, or none if it is not lined up."""
    columns = _spans(heading.raw)
    cells = [""] * len(columns)
    for start, end, text in _spans(line.raw):
        under = [at for at, column in enumerate(columns) if start < column[1] and column[0] < end]
        if len(under) != 1 or cells[under[0]]:
            return []
        cells[under[0]] = text
    return cells


def _spans(text: str) -> list[tuple[int, int, str]]:
    spans, at = [], 0
    for piece in text.split("  "):
        if piece.strip():
            start = at + len(piece) - len(piece.lstrip())
            spans.append((start, start + len(piece.strip()), piece.strip()))
        at += len(piece) + 2
    return spans


def _words(text: str) -> list[str]:
    """Words, each with the brackets or the unit after it: `4d6 (12mm)`, `200 m`, `20 / 400`."""
    words: list[str] = []
    for word in reading.items(text.replace(" / ", "/").replace(" & ", "&"), ""):
        last = words[-1] if words else ""
        is_unit = (word in UNITS or word == "AP") and last[-1:].isdigit()
        if last and (word[0] == "(" or is_unit or last.count("(") > last.count(")") or last in ("R.", "L.")):
            words[-1] += " " + word
        else:
            words.append(word)
    return words
