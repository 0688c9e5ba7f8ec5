"""The exported file: its version, and the checks that it passes before it may replace a fight."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import RulesError

if TYPE_CHECKING:
    from typing import Any

    from rulespy.fight.play import Outcome
    from rulespy.fight.rules import FightRules

SAVE_FORMAT = "rulespy-fight"
SAVE_VERSION = 1
_ROLES = ("note", "start", "term", "total")


def log_entry(outcome: Outcome) -> dict[str, Any]:
    """An action as the log keeps it."""
    working = [[step.label, step.value, step.rule, step.role] for step in outcome.working]
    return {"round": outcome.fight["round"], "title": outcome.title, "working": working}


def check_save(rules: FightRules, save: Any) -> None:
    """Raise a `RulesError` that names the cause, unless this parsed file is a fight of this game."""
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
        rules.check(save.get("fight"))
    except RulesError as error:
        raise RulesError(error.field, f"It is damaged at fight.{error.field}: {error.message}")
    check_log(save.get("log"))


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
            and isinstance(entry.get("working"), list)
            and all(_is_step(step) for step in entry["working"])
        ):
            raise RulesError("log", f"Entry {first + index + 1} of its log is damaged.")


def _is_whole(value: Any) -> bool:
    return isinstance(value, int) and not isinstance(value, bool)


def _is_step(step: Any) -> bool:
    return (
        isinstance(step, list)
        and len(step) == 4
        and isinstance(step[0], str)
        and (isinstance(step[1], str) or _is_whole(step[1]))
        and isinstance(step[2], str)
        and step[3] in _ROLES
    )
