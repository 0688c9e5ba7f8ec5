"""Characters and encounters as the library stores them."""

from typing import NotRequired, TypedDict

from calculators.sheet.own_weapons import OwnWeapon, gained
from rulespy.characters.character import Character
from rulespy.characters.reader import read_characters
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


def weapons_in(game: str, entries: list[Entry], before: list[Entry]) -> list[OwnWeapon]:
    """The weapons that some entries have gained. A ready enemy's in an encounter are not the player's own."""
    ready = [each["name"] for each in ready_entries(game)]
    now, old = [
        [each["line"] for each in some if "line" in each]
        + [one["line"] for each in some for one in each.get("members", []) if one["name"] not in ready]
        for some in (entries, before)
    ]
    stats = [
        [each.character.stats for line in lines for each in read_characters(game, line) if each.character]
        for lines in ([line for line in now if line not in old], [line for line in old if line not in now])
    ]
    return gained(game, stats[0], stats[1])


def ready_entries(game: str) -> list[Entry]:
    """The ready enemies, as if they were saved."""
    return [
        {"name": line.partition(":")[0], "side": "enemy", "line": line, "ready": True}
        for line in ready_enemies(game)
    ]
