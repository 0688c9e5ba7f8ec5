"""Telling the characters of a text apart, and each one's name from the rest."""

from __future__ import annotations

import re
from collections.abc import Sequence

from rulespy import reading
from rulespy.characters.items import Items
from rulespy.characters.labels import phrase
from rulespy.characters.notation import Notation
from rulespy.characters.tokens import NUMBER, QUOTED, WORD
from rulespy.validate import MAX_FIGHTERS, MAX_NAME, RulesError

MAX_TEXT = 20000
MAX_CLAUSES = 500
_COUNT = re.compile(r"^(\d+) ?x ")
_HEADINGS = (
    "abilities ability armor armour attacks attribute attributes combat cybernetics cyberware derived "
    "equipment features gear knowledges mental merits notes other physical potentials skill skills social "
    "statistics stats talents traits weapon weapons"
)
_NAME_WORD = ("name ", "name*", "name\t")
_MARKDOWN = " \t#*_`>|"


class Entry:
    """The part of a text that is about one character, or that may be.

    Attributes:
        count: How many, as typed.
        name: Empty if it has none.
        lines: What follows the name.
        whole: Its lines as they were typed, name and all.
        headed: Its first line has both a name and items.
        certain: It says that it is a character, by a count, a side or the word Name.
    """

    def __init__(self, notation: Notation, line: str, *, pasted: bool) -> None:
        self._notation = notation
        self._items: Items | None = None
        self.whole = [line]
        line = _undecorated(line) if pasted else line.strip()
        start = reading.lower(reading.plain(line[:12]))
        counted = _COUNT.match(start)
        self.count = counted.group(1) if counted else ""
        if counted:
            line = line.split(None, counted.group(0).count(" "))[-1]
        self._split(line)
        sided = "side" in self.items().keys
        worded = not (sided or counted) and (
            start.startswith("name:") or (pasted and start[:5] in _NAME_WORD)
        )
        if worded:
            self._split(line[5:].lstrip(_MARKDOWN + ":"))
        self.certain = bool(counted or sided or worded)
        if not self.certain and (pasted or self.lines) and phrase(self.name) in _HEADINGS.split(" "):
            self._set("", [line])
        self.headed = bool(self.name and self.lines)

    def items(self) -> Items:
        """What its lines say."""
        self._items = self._items or Items(self._notation, self.lines).read()
        return self._items

    def extend(self, lines: Sequence[str]) -> None:
        """Take more lines."""
        self.whole.extend(lines)
        self._set(self.name, self.lines + list(lines))

    def _set(self, name: str, lines: list[str]) -> None:
        self.name, self.lines, self._items = name, lines, None

    def _split(self, line: str) -> None:
        """Part the name from its items. With nothing readable after it, all of the line is the name."""
        scan = Items(self._notation, [line[: 3 * MAX_NAME]], reword=False)
        tokens = scan.tokens
        if tokens[0].kind == QUOTED and tokens[1].mark in (":", "\n"):
            rest = line[len(tokens[0].typed + tokens[1].typed) :]
            self._set(tokens[0].text, [rest] if rest else [])
            return
        for _, end, start, least in sorted(_cuts(scan))[:1]:
            self._set(reading.tidy(line[:end]).rstrip(" ,-|*("), [line[start:]])
            if self.items().count() >= least:
                return
        self._set(reading.tidy(line), [])


def _cuts(scan: Items) -> list[tuple[int, int, int, int]]:
    """Where a name may end: how unlikely that is, its end, its items' start, and how many items it takes.

    A colon before the side is surest. With no colon it takes a comma or two items, so "Old Man 2" is a name.
    """
    tokens, sheet, done, has_colon = scan.tokens, scan.notation.sheet, 0, False
    cuts: list[tuple[int, int, int, int]] = []
    for at, token in enumerate(tokens[:-1]):
        after, listed = done + len(token.typed), tokens[at - 1].mark == ","
        if has_colon and token.kind != WORD and token.mark != ":":
            # Only words can be more of a name, as in "Dr: No: REF 7".
            break
        if token.mark == ";":
            return cuts + [(2, done, after, 1)]
        if token.mark == ":" and (tokens[at + 1].kind != NUMBER or not cuts):
            item, has_colon = scan.item_at(at + 1, sheet), True
            cuts.append((2 if not item else 0 if item.label.keys[0] == "side" else 1, done, after, 1))
            if item:
                break
        elif not has_colon and token.kind == WORD and scan.item_at(at, sheet, valued=not listed):
            cuts.append((1, done, done, 1 if listed else 2))
        done = after
    return cuts


def check_text(text: str) -> str:
    """The text, if it is short enough to be read quickly."""
    if not isinstance(text, str) or len(text) > MAX_TEXT:
        raise RulesError("text", f"Takes up to {MAX_TEXT} characters.")
    if text.count(";") + max(text.count("\n"), text.count("\r")) > MAX_CLAUSES:
        raise RulesError("text", f"Takes up to {MAX_CLAUSES} lines and semicolons.")
    return text


def entries_in(notation: Notation, text: str) -> list[Entry]:
    """The characters of a text: a stat line each, a name each, or a pasted block each."""
    lines = [line for line in check_text(text).replace("\r", "\n").split("\n") if reading.plain(line)]
    pasted = len(lines) > 1
    pieces: list[Entry] = []
    for line in _with_tables_turned(lines) if pasted else lines:
        entry = Entry(notation, line, pasted=pasted)
        if pieces and not _may_begin(notation, entry):
            pieces[-1].extend([line])
        else:
            pieces.append(entry)
    entries = _joined(pieces)
    if len(entries) > MAX_FIGHTERS:
        raise RulesError("text", f"Takes up to {MAX_FIGHTERS} names at a time.")
    return entries


def _may_begin(notation: Notation, entry: Entry) -> bool:
    """Whether a line after the first could begin another character."""
    if entry.certain or not entry.name:
        return entry.certain
    alone = Items(notation, entry.whole).read()
    if entry.lines:
        is_weapon = [part.name for part in alone.found.parts[:1]] == [entry.name]
        return not is_weapon and ":" in entry.whole[0] and not _has_digit(entry.name[:-3])
    is_short = entry.name.count(" ") < 4 and ":" not in entry.name and entry.name[-1] not in ".,"
    is_name = is_short and not entry.name.isdigit() and phrase(entry.name) not in notation.sheet.valued
    return is_name and not alone.count()


def _joined(pieces: list[Entry]) -> list[Entry]:
    """Join each piece to the one before, unless it is plainly somebody else."""
    only_names = not any(piece.items().count() for piece in pieces)
    entries, listing = pieces[:1], False
    keys: set[str] = set()
    for piece in pieces:
        last, own = entries[-1], piece.items().keys
        if piece is last:
            pass
        elif not last.name and piece.certain and not own & keys:
            piece.extend(last.whole)
            entries[-1] = piece
        elif only_names or piece.certain or own & keys or (listing and (piece.headed or not piece.lines)):
            entries.append(piece)
            keys = set()
        else:
            last.extend(piece.whole)
        keys |= own
        # In a list of stat lines and names, each line is somebody. In a pasted block, few are.
        listing = entries[-1].headed or (len(entries[-1].whole) == 1 and (listing or piece.certain))
        listing = listing and not (piece.certain and not piece.count and not piece.headed)
    return entries


def _has_digit(text: str) -> bool:
    return any(digit in text for digit in reading.DIGITS)


def _undecorated(line: str) -> str:
    """Without Markdown's marks around it, or a list's bullet."""
    line = line.strip(_MARKDOWN)
    return line[2:].lstrip(_MARKDOWN) if line[:2] in ("- ", "• ") else line


def _with_tables_turned(lines: list[str]) -> list[str]:
    """With each row of labels above a row of numbers made into one line of items."""
    turned: list[str] = []
    for line in lines:
        if not line.strip("-=:|+ \t"):
            continue
        cells = reading.items(line, "|,*[]:")
        numbers = [cell for cell in cells if reading.is_digits(cell.lstrip("+-"))]
        lead = cells[: len(cells) - len(numbers)]
        if turned and len(numbers) > 1 and len(lead) < 3 and cells[len(lead) :] == numbers:
            above = turned[-1].replace("\t", "|")
            heads = above.split("|") if "|" in above else reading.items(above.replace(". ", "."), ",")
            # The numbers among the labels of hit locations are the faces of a die.
            heads = [head for head in [each.strip(" *0123456789-–()[]") for each in heads] if head]
            if 0 <= len(heads) - len(numbers) <= bool(lead):
                label = " ".join(lead[-1:])
                pairs = zip(heads[-len(numbers) :], numbers)
                turned[-1] = ", ".join([f"{head} {label} {number}" for head, number in pairs])
                continue
        turned.append(line)
    return turned
