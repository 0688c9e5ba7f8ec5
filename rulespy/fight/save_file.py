"""The exported file: its version, and the checks that it passes before it may replace a fight."""

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypedDict

from rulespy.checks import RulesError
from rulespy.dice import Called
from rulespy.fight.asking import Thrown
from rulespy.fight.outcome import Outcome
from rulespy.fight.play import GameFight, GameFighter
from rulespy.fight.rules import FightRules
from rulespy.fight.state import VERSION, Fight, Person


class Entry(TypedDict):
    """An action as the log keeps it. Entries of format 1 have only the first three keys.

    `dice` are all that were thrown, and `party_dice` those of the party. With `enemy`, somebody outside the
    party took part. With `passing`, only the turn passed. `order` is what initiative came to, as names.
    `said` is what happened in whole sentences, where a tracker had more to say than the title.
    """

    round: int
    title: str
    working: list[tuple[str, int | str, str, Literal["note", "start", "term", "total"]]]
    dice: NotRequired[str]
    party_dice: NotRequired[str]
    do: NotRequired[str]
    enemy: NotRequired[bool]
    passing: NotRequired[bool]
    order: NotRequired[list[str]]
    said: NotRequired[list[str]]


SAVE_FORMAT = "rulespy-fight"
SAVE_VERSION = VERSION
_ROLES = ("note", "start", "term", "total")


def log_entry(outcome: Outcome[Fight[Person]]) -> Entry:
    """An action as the log keeps it."""
    fight, action, result = outcome.fight, outcome.action or {}, outcome.result
    do, names = str(action.get("do", "")), {each["id"]: each["name"] for each in fight["fighters"]}
    party = [each["id"] for each in fight["fighters"] if each["side"] == "party"]
    involved = [action.get("actor"), action.get("target")] + [blow.target for blow in result.blows]
    own = None if do == "initiative" else action.get("actor")
    rolls = []
    for each in result.thrown:
        roller = names[each.fighter] + " " if each.fighter != own and each.fighter in names else ""
        rolls.append((each.fighter, roller + describe_roll(each)))
    entry: Entry = {
        "do": do,
        "passing": do == "next" and not (result.out or result.blows or result.thrown),
        "enemy": any(who and who not in party for who in involved)
        or any(who not in party for who, _ in rolls),
        "round": fight["round"],
        "title": outcome.title,
        "working": [(step.label, step.value, step.rule, step.role) for step in outcome.working],
        "dice": "; ".join([roll for _, roll in rolls]),
    }
    if rolls:
        entry["party_dice"] = "; ".join([roll for who, roll in rolls if who in party])
    if do == "initiative":
        entry["order"] = [each["name"] for each in fight["fighters"] if not each["out"]]
    return entry


def describe_roll(thrown: Thrown) -> str:
    """A throw in a few characters: "2d6: 3 4", or "5d10: successes 2" if it was called out."""
    throw, faces = thrown.throw, thrown.faces
    dice = f"{throw.colour or throw.count}{' ' * bool(throw.colour)}d{throw.sides}"
    if isinstance(faces, Called):
        return f"{dice}: {throw.called} {faces.value}"
    return f"{dice}: " + " ".join([str(face) for face in faces])


def open_save(rules: FightRules[GameFight, GameFighter], save: Any) -> GameFight:
    """The fight of a parsed file, in the current format, or else a `RulesError` that names the cause."""
    if not isinstance(save, dict) or save.get("format") != SAVE_FORMAT:
        raise RulesError("format", "It is not a fight exported from Rulespy.")
    version = save.get("version")
    if not _is_whole(version) or save["version"] < 1:
        raise RulesError("version", "It has no version number.")
    if save["version"] > SAVE_VERSION:
        raise RulesError("version", f"It is from a newer Rulespy (format version {version}). Update first.")
    if save.get("game") != rules.game:
        other = save["game"][:40] if isinstance(save.get("game"), str) else "unnamed"
        raise RulesError("game", f"It is a fight of another game ({other}). Use that game's tracker.")
    try:
        fight = rules.upgrade(save.get("fight"))
    except RulesError as error:
        raise RulesError(error.field, f"It is damaged at fight.{error.field}: {error.message}")
    check_log(save.get("log"))
    return fight


def check_log(log: Any, first: int = 0) -> None:
    """Check a log, or the part of one that starts at entry `first`."""
    if not isinstance(log, list):
        raise RulesError(
            "log", "Its log is missing." if log is None else "Its log is damaged: it is not a list."
        )
    for index, entry in enumerate(log):
        if not (
            isinstance(entry, dict)
            and _is_whole(entry.get("round"))
            and isinstance(entry.get("title"), str)
            and all(isinstance(entry.get(key, ""), str) for key in ("dice", "party_dice", "do"))
            and all(_are_texts(entry.get(key, [])) for key in ("order", "said"))
            and isinstance(entry.get("working"), list)
            and all(_is_step(step) for step in entry["working"])
        ):
            raise RulesError("log", f"Entry {first + index + 1} of its log is damaged.")


def _is_whole(value: Any) -> bool:
    return isinstance(value, int) and not isinstance(value, bool)


def _are_texts(texts: Any) -> bool:
    return isinstance(texts, list) and all(isinstance(each, str) for each in texts)


def _is_step(step: Any) -> bool:
    return (
        isinstance(step, list)
        and len(step) == 4
        and isinstance(step[0], str)
        and (isinstance(step[1], str) or _is_whole(step[1]))
        and isinstance(step[2], str)
        and step[3] in _ROLES
    )
