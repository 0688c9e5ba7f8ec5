"""A side of a match: the text of its box, and the changes that a tap makes to that text."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.characters.lines import Lines
from rulespy.characters.reader import read_characters
from rulespy.characters.writer import write_character
from rulespy.checks import MAX_FIGHTERS, RulesError

if TYPE_CHECKING:
    from collections.abc import Sequence

    from rulespy.characters.reader import Reading

LABELS = {"a": "The party", "b": "The enemies"}
SIDE_OF = {"a": "party", "b": "enemy"}


class Side(Lines):
    """The box `a` or `b`, or one of another `name` for fighters of that side.

    Attributes:
        lines: A line for each reading. They are as typed, unless a character takes several.
    """

    def __init__(self, game: str, key: str, text: str, name: str = "") -> None:
        super().__init__(game, name or key, text, side=SIDE_OF[key])
        self.lines = [line.strip() for line in text.split("\n") if line.strip()]
        if len(self.lines) != len(self.readings) and not self.refused:
            self.lines = [write_character(character, count) for character, count in self.characters()]

    @property
    def count(self) -> int:
        """How many fighters it has."""
        return sum([each.count for each in self.readings])

    def recounted(self, at: int, change: int) -> list[str]:
        """Its lines with more or fewer of one character. At none, their line goes."""
        count = min(MAX_FIGHTERS, self.readings[at].count + change)
        return (
            self.lines[:at]
            + [with_count(self.readings[at], self.lines[at], count)] * (count > 0)
            + self.lines[at + 1 :]
        )


def with_count(reading: Reading, line: str, count: int) -> str:
    """A character's line, for `count` of them."""
    for mark in ("x ", "X ", "× ", " x ", " X ", " × "):
        if line.startswith(f"{reading.count}{mark}"):
            line = line[len(f"{reading.count}{mark}") :]
            break
    else:
        if reading.count > 1 and reading.character:
            line = write_character(reading.character)
    return f"{count}x {line}" if count > 1 else line


def joined(game: str, key: str, texts: Sequence[str]) -> str:
    """Several texts as one, which reads as they do apart.

    A line that would pass for a part of the character above it is written out in full.
    """
    texts = [text for text in texts if text.strip()]
    whole = "\n".join(texts)
    if len(texts) < 2:
        return whole
    try:
        apart = [each for text in texts for each in read_characters(game, text, side=SIDE_OF[key])]
        if tuple(apart) == Side(game, key, whole).readings or any(each.errors for each in apart):
            return whole
        return "\n".join([write_character(each.character, each.count) for each in apart if each.character])
    except RulesError:
        return whole
