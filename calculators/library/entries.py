"""Characters and encounters as the library stores them."""

from typing import NotRequired, TypedDict

from rulespy.characters.character import Character
from rulespy.characters.ready import ready_enemies
from rulespy.characters.writer import write_character


class Member(TypedDict):
    """Some of one character in an encounter. Its line has no count."""

    name: str
    count: int
    line: str


class Entry(TypedDict):
    """A character has a `side` and a `line`, and an encounter `members`. A `ready` one is not stored."""

    name: str
    side: NotRequired[str]
    line: NotRequired[str]
    members: NotRequired[list[Member]]
    ready: NotRequired[bool]


def entry_of(character: Character) -> Entry:
    """A character, to be saved."""
    return {"name": character.name, "side": character.side, "line": write_character(character)}


def member_of(character: Character, count: int) -> Member:
    """Some of a character, for an encounter."""
    return {"name": character.name, "count": count, "line": write_character(character)}


def ready_entries(game: str) -> list[Entry]:
    """The ready enemies, as if they were saved."""
    return [
        {"name": line.partition(":")[0], "side": "enemy", "line": line, "ready": True}
        for line in ready_enemies(game)
    ]
