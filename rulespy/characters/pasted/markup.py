"""A text's lines without their markup: Markdown, BBCode, HTML, a wiki's and front matter."""

from __future__ import annotations

import re

from rulespy import reading
from rulespy.characters.notation import THE_REST
from rulespy.characters.pasted.vocabulary import phrases

# The heading level of a line that is only bold.
BOLD = 7
_NUMBERED = re.compile(r"^[(#]?\d\d?\d?[.)] ")
_PLAIN_TAGS = (
    "i, u, s, em, a, url, img, color, colour, size, font, center, left, right, indent, span, code, pre, "
    "quote, spoiler, list, ul, ol, table, tbody, thead, sup, sub, small, big, nowiki"
)
# What stands for a tag where it opens, and where it closes.
_TAGS = dict.fromkeys(phrases(_PLAIN_TAGS), ("", ""))
_TAGS.update(dict.fromkeys(("p", "div", "br", "hr", "tr"), ("\n", "\n")))
_TAGS.update({f"h{level}": ("\n" + "#" * level + " ", "\n") for level in range(1, BOLD)})
_TAGS.update({"b": ("**", "**"), "strong": ("**", "**"), "td": ("", "\t"), "th": ("", "\t")})
_TAGS.update({"li": ("\n- ", ""), "*": ("\n- ", "")})
_ENTITIES = (("&nbsp;", " "), ("&lt;", "<"), ("&gt;", ">"), ("&quot;", '"'), ("&amp;", "&"))
_FILLED, _EMPTY = "●•⬤", "○◦"
_LONGEST_CELL = 50


class Line:
    """One line that says something.

    Attributes:
        raw: As it was typed.
        text: Without its markup.
        level: Its level as a heading, from 1, or else 0.
        apart: An empty line or a rule comes before it.
        numbered: It is an item of a numbered list.
        bulleted: It is an item of any other list.
        is_data: It is front matter, where a word alone is never a name.
        is_unread: It holds numbers whose labels are not known.
    """

    def __init__(self, raw: str, *, apart: bool = False) -> None:
        self.raw = raw
        self.apart = apart
        self.is_data = self.is_unread = False
        text = raw.strip(" ").lstrip("> ")
        marks = "=" if text.endswith("==") else "#"
        self.level = min(BOLD - 1, len(text) - len(text.lstrip(marks))) if text[1:2] in "#= " else 0
        text = text.strip(marks + " ") if self.level else text
        self.bulleted = text[:2] in ("- ", "* ", "+ ", "• ", "– ", "◦ ", "•\t")
        number = _NUMBERED.match(text[:8].replace("**", "").replace("\t", " "))
        self.numbered = bool(number)
        text = text.split(None, 1)[-1] if number or self.bulleted else text
        text = text.replace("'''", "**").replace("__", "**")
        if text.startswith("**") and text.rstrip(":").endswith("**") and text.count("**") == 2:
            self.level = self.level or BOLD
        self.text = _counted(_unlinked(text.replace("**", "").replace("`", ""))).strip(" *_")


def lines_in(text: str) -> list[Line]:
    """The lines of a text. A quoted cell that holds line breaks stays within its row."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
    if THE_REST not in text:
        text = _untagged(_untagged(text.replace("\u00a0", " "), "[", "]"), "<", ">")
    rows = _wiki_rows(_whole_rows(text.split("\n")))
    lines: list[Line] = []
    apart, in_front_matter = False, rows[0].strip() == "---" and "---" in [row.strip() for row in rows[1:]]
    for at, row in enumerate(rows):
        bare = row.strip('-=_*~:|+ \t,;"')
        if bare and not row.startswith("```") and (len(bare) > 2 or reading.plain(bare)):
            lines.append(Line(row, apart=apart))
            lines[-1].is_data, apart = in_front_matter, False
        elif "|" not in row and "+" not in row:
            in_front_matter = in_front_matter and not (at and row.strip() == "---")
            underlines = lines and not apart and row.startswith("===")
            if underlines:
                lines[-1].level = 1
            apart = not underlines
    return lines


def _whole_rows(rows: list[str]) -> list[str]:
    whole, at = [], 0
    while at < len(rows):
        row, end = rows[at], at + 1
        opens = row.count('"') % 2 and (row[0] == '"' or any(mark + '"' in row for mark in ",;\t"))
        if opens and not row.endswith(THE_REST):
            closing = [each.count('"') % 2 for each in rows[end : end + _LONGEST_CELL]]
            end += closing.index(1) + 1 if 1 in closing else 0
        whole.append("\n".join(rows[at:end]))
        at = end
    return whole


def _untagged(text: str, opening: str, closing: str) -> str:
    """With Markdown, tabs and line breaks in place of the tags of BBCode or HTML."""
    if opening + "/" not in text and opening + "br" not in text and opening + "*" not in text:
        return text
    pieces = text.split(opening)
    kept, in_row = pieces[:1], False
    for piece in pieces[1:]:
        tag, closed, rest = piece.partition(closing)
        name = reading.lower(tag[:20].strip("/").replace("=", " ").partition(" ")[0])
        if closed and name in _TAGS:
            in_row = tag[0] != "/" if name == "tr" else in_row
            mark = _TAGS[name][tag[0] == "/"]
            if in_row and name != "tr":
                mark, rest = mark.replace("\n", " "), rest.replace("\n", " ").replace("\t", " ")
            kept.append(mark + (rest.strip() if name == "tr" else rest))
        else:
            kept.append(opening + piece)
    text = "".join(kept)
    for entity, meant in _ENTITIES:
        text = text.replace(entity, meant)
    return text


def _wiki_rows(rows: list[str]) -> list[str]:
    """With a wiki's tables as rows with tabs, and its templates as a label and a value on each line."""
    kept: list[str] = []
    within = ""
    for row in rows:
        start = row.lstrip()[:2]
        if start in ("{|", "{{"):
            within = start
            kept += ["", ""] + (row.partition("|")[2].rstrip("} ").split("|") if start == "{{" else [])
        elif within == "{|" and start in ("|-", "|+", "|}"):
            kept.append("")
        elif within == "{|" and start[:1] in ("|", "!"):
            cells = row.strip()[1:].replace("!!", "||").split("||")
            cells = [(cell.partition("|")[2] if '="' in cell else cell).strip() for cell in cells]
            kept[-1] += "\t" * bool(kept[-1]) + "\t".join(cells)
        else:
            kept += row.strip("|} ").split(" |") if within == "{{" else [row]
        within = "" if start == "|}" or row.rstrip().endswith("}}") else within
    return kept


def _unlinked(text: str) -> str:
    """With only the words of `[words](address)` and `[[page|words]]`."""
    if "[[" in text:
        pieces = [piece.partition("]]") for piece in text.split("[[")[1:]]
        text = text.partition("[[")[0] + "".join([link.rpartition("|")[2] + rest for link, _, rest in pieces])
    if "](" in text:
        parts = text.split("](")
        kept = [parts[0]]
        for part in parts[1:]:
            address, _, rest = part.partition(")")
            if _is_address(address):
                before, _, words = kept[-1].rpartition("[")
                kept[-1] = before + words
            kept.append(rest if _is_address(address) else "](" + part)
        text = "".join(kept)
    return text


def _is_address(text: str) -> bool:
    """Whether what a link's brackets hold is an address, rather than a second number."""
    return not text.lstrip("+-")[:1].isdigit()


def _counted(line: str) -> str:
    """With each run of dots, `●●●○○`, as its number. Lone bullets among numbers only part the items."""
    if len(line.encode()) == len(line):
        return line
    marked = line
    for marks, mark in ((_FILLED, "●"), (_EMPTY, "○")):
        for each in marks:
            marked = marked.replace(each, mark)
    is_dotted = "●" in line or "●●" in marked or "○" in marked
    has_digit = any(digit in line for digit in reading.DIGITS)
    if not is_dotted and (has_digit or not marked.rstrip(" |").endswith("●")):
        return line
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
