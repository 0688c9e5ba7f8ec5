"""Fighters' names. No name ever means two fighters, in the roster or in the log."""

from __future__ import annotations

from collections.abc import Collection

from rulespy.checks import MAX_NAME
from rulespy.fight.state import MAX_FORMER_NAMES, Fight, Person, is_hidden


def taken_names(fight: Fight[Person], but: str = "") -> set[str]:
    """The names that fighters have or have had in this fight, except those of the one with the id `but`."""
    present = {each["name"] for each in fight["fighters"] if each["id"] != but}
    return present | {each["name"] for each in fight["former_names"] if each["id"] != but}


def retire_name(fight: Fight[Person], fighter: Person) -> None:
    """Keep a fighter's name from going to anyone else, as the log still uses it."""
    fight["former_names"].append({"id": fighter["id"], "name": fighter["name"], "hidden": is_hidden(fighter)})
    del fight["former_names"][:-MAX_FORMER_NAMES]


def family_name(name: str, taken: Collection[str]) -> str:
    """The name without the number that copying gave it: "Ganger" for "Ganger 2", but all of "Unit 731"."""
    stem = name.rstrip("0123456789")
    if stem != name and stem.endswith(" ") and (stem[:-1] in taken or stem + "1" in taken):
        return stem[:-1]
    return name


def numbered_name(name: str, taken: Collection[str]) -> str:
    """The name with the lowest number that is free. The bare name counts as number 1."""
    stem = name[: MAX_NAME - 4].rstrip(" ")
    count = 2 if name in taken else 1
    while f"{stem} {count}" in taken:
        count += 1
    return f"{stem} {count}"
