"""The GM's edits to any value of a fight, each written to the log, and the GM's notes."""

from __future__ import annotations

from collections.abc import Collection
from typing import Annotated, Any, TypedDict

from rulespy.checks import RulesError, check_name
from rulespy.fight.names import retire_name, taken_names
from rulespy.fight.play import GM_CALL, Play
from rulespy.fight.shapes import FighterId, ListOf, OneOf, Record, Shape, Values, Words
from rulespy.fight.state import Fight, Person, find
from rulespy.words import listed, number

MAX_NOTE = 300


class _Changes(Shape):
    """New values by path. Each is checked against the shape that its path leads to."""

    def check_given(self, value: Any, path: str, ids: Collection[str]) -> None:
        if not isinstance(value, dict) or not all(isinstance(key, str) for key in value):
            raise RulesError(path, "Needs new values by their paths.")
        if not value:
            raise RulesError(path, "Nothing is changed yet.")


class Edit(TypedDict):
    changes: Annotated[dict[str, object], _Changes("New values by path", None).required()]


class Note(TypedDict):
    text: Annotated[str, Words("For the log", longest=MAX_NOTE).required()]


def edit(play: Play[Fight[Person], Person], given: Edit) -> str:
    """Set values of the actor by path, such as `{"wounds.head.kill": 3}`, and derive what follows."""
    fight, rules, fighter = play.fight, play.rules, play.actor
    before = rules.fighter.copy(fighter)
    said = _change(play, rules.fighter, fighter, given["changes"], ("id",))
    name = fighter["name"] = check_name("name", fighter["name"])
    if name != before["name"]:
        if name in taken_names(fight, but=fighter["id"]):
            raise RulesError("name", f"Someone else in this fight or its log is called {name}.")
        retire_name(fight, before)
    rules.reconcile(play, fighter, before)
    sheet = ["name", "side"] + list(rules.stats.shapes)
    setting_up = not fight["round"] and all(path.split(".")[0] in sheet for path in given["changes"])
    ending = ", and is out" if fighter["out"] and not before["out"] and "out" not in given["changes"] else ""
    return f"{name} is edited{said}{ending}" if setting_up else f"{GM_CALL}: {name} is edited{said}{ending}"


def edit_fight(play: Play[Fight[Person], Person], given: Edit) -> str:
    """Set values of the fight itself by path, such as `round` or `rulings.ties`."""
    fixed = ("game", "version", "fighters", "next_id")
    said = _change(play, play.rules.shape, play.fight, given["changes"], fixed)
    return f"{GM_CALL}: the fight is edited{said}"


def note(play: Play[Fight[Person], Person], given: Note) -> str:
    """Write `text` in the log."""
    if not given["text"].strip():
        raise RulesError("text", f"Needs 1 to {MAX_NOTE} characters.")
    return "Note: " + given["text"].strip()


def locate(root: Shape, record: object, path: str) -> tuple[Any, str | int, Shape, str]:
    """Where a path leads: the record or list that holds the value, its key there, its shape and its label."""
    shape, labels = root, []
    value: Any = record
    key: str | int
    for part in path.split("."):
        holder = value
        if isinstance(shape, Record) and holder and part in holder:
            key, shape = part, shape.shapes[part]
        elif isinstance(shape, ListOf) and part in [str(index) for index in range(len(holder))]:
            key, shape = int(part), shape.item
        else:
            raise RulesError(path, "Is not something that this fight keeps.")
        value = holder[key]
        labels.append((isinstance(value, dict) and value.get("name")) or shape.label)
    return holder, key, shape, listed(labels)


def _change(
    play: Play[Fight[Person], Person], root: Shape, record: object, changes: Values, fixed: tuple[str, ...]
) -> str:
    """Set each value by its path. Returns the end of the log's line, which spells out a single change."""
    ids = [each["id"] for each in play.fight["fighters"]]
    for path in sorted(changes):
        if path.split(".")[0] in fixed:
            raise RulesError(path, "Cannot be edited.")
        holder, key, shape, label = locate(root, record, path)
        value = changes[path]
        shape.check(value, path, ids)
        before = _describe_value(play.fight, shape, holder[key])
        holder[key] = shape.copy(value)
        change = f"{before} → {_describe_value(play.fight, shape, holder[key])}"
        play.working.note(label, change, "")
    return f" ({label}: {change})" if len(changes) == 1 and len(change) < MAX_NOTE else ""


def _describe_value(fight: Fight[Person], shape: Shape, value: Any) -> str:
    if value is None or value in ("", []):
        return "none"
    if isinstance(shape, Record):
        return "(" + listed([_describe_value(fight, inner, value[key]) for key, inner in shape.entries]) + ")"
    if isinstance(shape, ListOf):
        return listed([_describe_value(fight, shape.item, each) for each in value])
    if isinstance(shape, FighterId):
        return find(fight, value)["name"]
    if isinstance(shape, OneOf):
        return dict(shape.options)[value]
    if isinstance(value, bool):
        return "yes" if value else "no"
    return number(value) if isinstance(value, int) else str(value)
