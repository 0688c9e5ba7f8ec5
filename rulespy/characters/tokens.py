"""Cutting a line into words, numbers, quoted text and marks."""

from __future__ import annotations

from rulespy.reading import DIGITS, plain

WORD, NUMBER, QUOTED, MARK = "word", "number", "quoted", "mark"
_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_QUOTES = {'"': '"', "“": "”"}
_ESCAPES = (("\\", "\\"), ('"', '"'), ("\n", "n"), ("\r", "r"))
_UNESCAPED = {letter: meant for meant, letter in _ESCAPES}
_SYMBOLS = "•·●○↔→”"
# These part two words, and mean nothing more: Markdown's marks, `R.Arm`, `REF [7]`.
_GAPS = " *_`#[]{}.'"


class Token:
    """One piece of a line.

    Attributes:
        kind: `WORD`, `NUMBER` (dice too), `QUOTED` or `MARK`.
        text: As a plain keyboard types it, in lower case. Quoted text is exact, without its quotes.
        typed: As it was typed, with the gap before it.
    """

    def __init__(self, kind: str, text: str, typed: str) -> None:
        self.kind = kind
        self.text = text
        self.typed = typed
        self.mark = text if kind == MARK else ""


def quoted(text: str) -> str:
    """The text in quotes, so that it reads back exactly."""
    for meant, letter in _ESCAPES:
        text = text.replace(meant, "\\" + letter)
    return f'"{text}"'


def typed(tokens: list[Token]) -> str:
    """What was typed for these tokens, without the marks around it."""
    text = "".join([token.typed for token in tokens]).strip(" \t\n*_`#]:=-|.")
    return text + "]" * (text.count("[") > text.count("]"))


def tokens_of(line: str) -> list[Token]:
    """The line's tokens. It takes time in proportion to its length."""
    # Lists, as MicroPython counts from a string's start for every index.
    source = list(line)
    letters = list(line.lower()) if len(line.encode()) == len(source) else [_plain(each) for each in source]
    letters += ["\n"] * 4
    tokens: list[Token] = []
    at = done = 0
    unclosed = ""
    while at < len(source):
        first, start, kind, text = letters[at], at, MARK, None
        at += 1
        if first in _GAPS:
            continue
        if first in DIGITS or (letters[at] in DIGITS and (first in "+-" or first == "d")):
            kind, at = NUMBER, _number_end(letters, at)
        elif _is_letter(first) and first not in _QUOTES:
            kind = WORD
            while letters[at] in _LETTERS or _is_letter(letters[at]):
                at += 1
        elif first in _QUOTES and first not in unclosed:
            text, end = _unquoted(source, at, _QUOTES[first])
            if text is None:
                unclosed += first
            else:
                kind, at = QUOTED, end
        text = "".join(letters[start:at]) if text is None else text
        tokens.append(Token(kind, text, "".join(source[done:at])))
        done = at
    return tokens


def _plain(character: str) -> str:
    character = character if " " <= character <= "~" else plain(character) or " "
    return character.lower() if character <= "~" else character


def _is_letter(character: str) -> bool:
    return character in _LETTERS or (character > "~" and character not in _SYMBOLS)


def _number_end(letters: list[str], at: int) -> int:
    """A number runs on through its unit or dice, as in `150m` and `2d6+1`, and through `1,200` and `8/7`."""
    while True:
        here = letters[at]
        digits = 3 if here == "," else 1 if here in "./+-*" else 0
        goes_on = digits and all(each in DIGITS for each in letters[at + 1 : at + 1 + digits])
        if not (goes_on or here in DIGITS or here in _LETTERS):
            return at
        at += 1


def _unquoted(source: list[str], at: int, closing: str) -> tuple[str | None, int]:
    kept: list[str] = []
    while at < len(source):
        character = source[at]
        at += 1
        if character == closing:
            return "".join(kept), at
        if character == "\\" and at < len(source) and source[at] in _UNESCAPED:
            character = _UNESCAPED[source[at]]
            at += 1
        kept.append(character)
    return None, at
