"""The GM's hand on any value, with each change written to the log."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import RulesError, check_name
from rulespy.fight.play import GM_CALL, find
from rulespy.fight.shapes import FighterId, ListOf, OneOf, Record
from rulespy.words import listed, number

if TYPE_CHECKING:
    from typing import Any

    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fight, Shape

MAX_NOTE = 300


def edit(play: Play, *, changes: dict[str, Any]) -> str:
    """Set values of the actor by path, such as `{"wounds.head.kill": 3}`."""
    fighter = play.actor
    _change(play, play.rules.fighter, fighter, changes, ("id",))
    fighter["name"] = check_name("name", fighter["name"])
    sheet = ["name"] + [key for key, _ in play.rules.stats]
    if play.fight["round"] == 0 and all(path.split(".")[0] in sheet for path in changes):
        return f"{fighter['name']} is edited"
    return f"{GM_CALL}: {fighter['name']} is edited"


def edit_fight(play: Play, *, changes: dict[str, Any]) -> str:
    """Set values of the fight itself by path, such as `round` or `rulings.ties`."""
    _change(play, play.rules.shape, play.fight, changes, ("game", "fighters", "next_id"))
    return f"{GM_CALL}: the fight is edited"


def note(play: Play, *, text: str) -> str:
    """Write a line in the log."""
    if not isinstance(text, str) or not 0 < len(text.strip()) <= MAX_NOTE:
        raise RulesError("text", f"Needs 1 to {MAX_NOTE} characters.")
    return "Note: " + text.strip()


def _change(play: Play, root: Record, record: Any, changes: dict[str, Any], fixed: tuple[str, ...]) -> None:
    if not changes:
        raise RulesError("changes", "Nothing is changed yet.")
    ids = [each["id"] for each in play.fight["fighters"]]
    for path in sorted(changes):
        if path.split(".")[0] in fixed:
            raise RulesError(path, "Cannot be edited.")
        shape: Shape = root
        value, labels = record, []
        for part in path.split("."):
            holder = value
            key, shape = _inside(shape, holder, part, path)
            value = holder[key]
            named = isinstance(value, dict) and value.get("name")
            labels.append(named or shape.label)
        shape.check(changes[path], path, ids)
        holder[key] = changes[path]
        before, after = _said(play.fight, shape, value), _said(play.fight, shape, changes[path])
        play.working.note(listed(labels), f"{before} → {after}", "")


def _inside(shape: Shape, value: Any, part: str, path: str) -> tuple[Any, Shape]:
    if isinstance(shape, Record) and part in value:
        return part, dict(shape.entries)[part]
    if isinstance(shape, ListOf) and part in [str(index) for index in range(len(value))]:
        return int(part), shape.item
    raise RulesError(path, "Is not something that this fight keeps.")


def _said(fight: Fight, shape: Shape, value: Any) -> str:
    if value is None or value in ("", [], ()):
        return "none"
    if isinstance(shape, Record):
        return "(" + listed([_said(fight, inner, value[key]) for key, inner in shape.entries]) + ")"
    if isinstance(shape, ListOf):
        return listed([_said(fight, shape.item, each) for each in value])
    if isinstance(shape, FighterId):
        return str(find(fight, value)["name"])
    if isinstance(shape, OneOf):
        return dict(shape.options)[value]
    if isinstance(value, bool):
        return "yes" if value else "no"
    return number(value) if isinstance(value, int) else str(value)
