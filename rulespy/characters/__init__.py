"""Characters and their one text form, the stat line: `6x Ganger: enemy, REF 7, SP 10; SMG 2d6+1, ROF 20`."""

from rulespy.characters.character import Character, add_action, character_of
from rulespy.characters.reader import Reading, read_character, read_characters
from rulespy.characters.ready import ready_enemies
from rulespy.characters.stat_lines import MAX_TEXT, Question
from rulespy.characters.writer import write_character

__all__ = [
    "MAX_TEXT",
    "Character",
    "Question",
    "Reading",
    "add_action",
    "character_of",
    "read_character",
    "read_characters",
    "ready_enemies",
    "write_character",
]
